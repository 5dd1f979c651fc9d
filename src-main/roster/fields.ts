export type RuleSet = 'rocksfall' | 'red-age'

export const RULE_SET_NAMES: Record<RuleSet, string> = { rocksfall: 'Rocksfall', 'red-age': 'Red Age' }

export interface FieldSpec {
  /** The column heading in our own export, and the field's name in messages. */
  label: string
  /** `notation` is a line of a stat block, `items` one that lists abilities, and `block` several lines. */
  kind: 'text' | 'list' | 'number' | 'score' | 'percent' | 'notation' | 'items' | 'block'
  range?: readonly [min: number, max: number]
  /** Other headings, the most exact first: beside "Initiative bonus", a plain "Initiative" is the roll. */
  headings: readonly string[]
}

const BONUS = [-99, 99] as const

function field(kind: FieldSpec['kind'], label: string, headings = '', range?: FieldSpec['range']): FieldSpec {
  return { kind, label, range, headings: headings ? headings.split(', ') : [] }
}

function score(label: string, other: string): FieldSpec {
  return field('score', label, `${label} score, ${other} score, ${other}`, [0, 99])
}

function save(label: string, long: string): FieldSpec {
  return field('number', label, `${label} save, ${long} save, ${long}, ${label} bonus`, BONUS)
}

export const FIELDS = {
  name: field(
    'text',
    'Name',
    'character name, char name, pc name, party member name, character, name, char, pc, party member, member, hero, npc, creature, full name',
  ),
  player: field('text', 'Player', 'player name, played by, owner'),
  class: field(
    'text',
    'Class',
    'classes, class level, class and level, character class, class name, profession',
  ),
  tradition: field('text', 'Tradition', 'magic tradition, magical tradition'),
  level: field(
    'number',
    'Level',
    'character level, total level, char level, level, lvl, lv, lev, levels, hit dice, hd',
    [0, 99],
  ),
  casterLevel: field('number', 'Caster level', 'caster lvl, cl', [0, 99]),
  str: score('Str', 'strength'),
  dex: score('Dex', 'dexterity'),
  con: score('Con', 'constitution'),
  int: score('Int', 'intelligence'),
  wis: score('Wis', 'wisdom'),
  cha: field('score', 'Cha', 'cha score, charisma score, charisma, chr', [0, 99]),
  vigor: field('score', 'Vigor', 'vigor score, vigour, vig', [0, 99]),
  dexterity: score('Dexterity', 'dex'),
  wits: score('Wits', 'wit'),
  spirit: score('Spirit', 'spi'),
  maxHp: field(
    'number',
    'Max HP',
    'hp max, maximum hp, max hit points, maximum hit points, hit points max, hit point maximum, max health, total hp, hp total, hp, hit points, hps, health, hp current max, hp cur max',
    [0, 99_999],
  ),
  hp: field(
    'number',
    'Current HP',
    'hp current, current hit points, hit points current, cur hp, curr hp, hp now, hp left, current health',
    [-9999, 99_999],
  ),
  initiative: field(
    'number',
    'Init',
    'initiative bonus, init bonus, initiative modifier, initiative mod, init modifier, init mod, init, initiative, ini',
    BONUS,
  ),
  bmb: field('number', 'BMB', 'base magic bonus, magic bonus', BONUS),
  fort: save('Fort', 'fortitude'),
  ref: save('Ref', 'reflex'),
  will: save('Will', 'willpower'),
  armor: field('text', 'Armor', 'armour, armor worn, armour worn, armor type, armour type, armor name'),
  armorFailure: field('percent', 'Armor failure', 'armour failure', [0, 100]),
  shield: field('text', 'Shield', 'shield type, shield name'),
  shieldFailure: field('percent', 'Shield failure', '', [0, 100]),
  fos: field('number', 'Fos', 'fos doses, doses of fos, fos carried, doses', [0, 99_999]),
  roots: field('number', 'Raw roots', 'roots, raw root, root, raw fos, fos roots', [0, 99_999]),
  mysticDiscount: field('number', 'Mystic discount', 'discount', [0, 99]),
  metamagic: field('list', 'Metamagic', 'metamagic feats'),
  maxMana: field('number', 'Mana', 'max mana, maximum mana, mana max, mana, mp', [0, 9999]),
  defense: field('number', 'Defense', 'defence, def', [0, 200]),
  maxLife: field('number', 'Max Life', 'maximum life, life max, total life, life, life points', [0, 9999]),
  life: field('number', 'Current Life', 'life current, life left, life now', [0, 9999]),
  woundCount: field('number', 'Wounds', 'number of wounds', [0, 99]),
  reserveHp: field('number', 'Reserve HP', 'reserve hit points, hp reserve, rhp', [0, 99_999]),
  spellDc: field('number', 'Spell DC', 'spell save dc, save dc, dc', [0, 200]),
  prof: field('number', 'PROF', 'proficiency, proficiency bonus, prof bonus', [0, 99]),
  xp: field('number', 'XP', 'experience, exp, experience points', [0, 999_999_999]),
  proficientSaves: field('list', 'Proficient saves', 'save proficiencies, saves'),
  instruments: field('list', 'Instruments', 'instrument, panoply'),
  spells: field('list', 'Spells', 'spells known, known spells'),
  age: field('number', 'Age', 'years', [0, 99_999]),
  ac: field('number', 'AC', 'armor class, armour class, total ac, ac total, normal ac', BONUS),
  touchAc: field('number', 'Touch AC', 'ac touch, touch, tac', BONUS),
  flatFootedAc: field(
    'number',
    'Flat-footed AC',
    'ac flat-footed, flat-footed, ff ac, ac ff, ff, flat',
    BONUS,
  ),
  acParts: field('notation', 'AC parts', 'ac mods, ac modifiers, ac bonuses, ac breakdown'),
  melee: field('notation', 'Melee', 'melee attacks, melee attack, attacks, full attack'),
  ranged: field('notation', 'Ranged', 'ranged attacks, ranged attack'),
  cmb: field('number', 'CMB', 'combat maneuver bonus, combat manoeuvre bonus', BONUS),
  cmd: field('number', 'CMD', 'combat maneuver defense, combat manoeuvre defence', [-99, 199]),
  perception: field('number', 'Perception', 'perception bonus, perception mod, perc', BONUS),
  dr: field('notation', 'DR', 'damage reduction'),
  resist: field('notation', 'Resist', 'resistances, resistance, resists, energy resistance'),
  immune: field('notation', 'Immune', 'immunities, immunity'),
  vulnerable: field('notation', 'Vulnerable', 'vulnerabilities, vulnerability, weaknesses, weakness'),
  weaknesses: field('items', 'Other weaknesses'),
  sr: field('number', 'SR', 'spell resistance', [0, 99]),
  regeneration: field('notation', 'Regeneration', 'regen'),
  fastHealing: field('number', 'Fast healing', '', [0, 999]),
  cr: field('text', 'CR', 'challenge rating, challenge'),
  creatureType: field('text', 'Creature type', 'type, monster type'),
  hitDice: field('text', 'Hit dice roll', 'hp dice, hp roll, hp formula'),
  bab: field('number', 'Base attack bonus', 'bab, base attack, base atk', BONUS),
  alignment: field('text', 'Alignment', 'align, al'),
  size: field('text', 'Size', 'size category'),
  speed: field('items', 'Speed', 'spd, speeds, movement, move'),
  reach: field('items', 'Reach'),
  senses: field('items', 'Senses', 'vision'),
  aura: field('items', 'Aura', 'auras'),
  defensive: field('items', 'Defensive abilities', 'defensive ability'),
  saveBonuses: field('items', 'Save bonuses', 'save mods, save modifiers, save notes, conditional saves'),
  cmbManeuvers: field('items', 'CMB by maneuver', 'cmb notes'),
  cmdManeuvers: field('items', 'CMD by maneuver', 'cmd notes'),
  feats: field('items', 'Feats'),
  skills: field('items', 'Skills'),
  specialAttacks: field('items', 'Special attacks', 'special attack'),
  specialQualities: field('items', 'Special qualities', 'sq, class features'),
  spellLikeAbilities: field('block', 'Spell-like abilities', 'sla, slas'),
  spellList: field('block', 'Spells', 'spells prepared, prepared spells, spells known, known spells'),
  specialAbilities: field('block', 'Special abilities'),
  ownFeatures: field('block', 'Own features'),
  nonlethal: field('number', 'Nonlethal', 'nonlethal damage, subdual', [0, 99_999]),
  statBlock: field('block', 'Stat block'),
} satisfies Record<string, FieldSpec>

export type FieldKey = keyof typeof FIELDS

/** Also the rest of a rule set's fields, which only our own export carries. */
export type SheetKey = FieldKey | (string & {})

export function isFieldKey(rules: RuleSet, key: SheetKey): key is FieldKey {
  return (FIELD_KEYS[rules] as readonly string[]).includes(key)
}

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Ability = (typeof ABILITIES)[number]

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'strength',
  dex: 'dexterity',
  con: 'constitution',
  int: 'intelligence',
  wis: 'wisdom',
  cha: 'charisma',
}

/** What a fight needs of a Pathfinder creature, beyond its hit points and saves. */
export const FIGHT_KEYS = [
  'cr',
  'creatureType',
  'hitDice',
  'ac',
  'touchAc',
  'flatFootedAc',
  'acParts',
  'dr',
  'immune',
  'resist',
  'vulnerable',
  'sr',
  'regeneration',
  'fastHealing',
  'melee',
  'ranged',
  'bab',
  'cmb',
  'cmd',
  'perception',
] as const

/** What a Pathfinder creature is and can do, beyond its numbers. All of it is text in a stat block's notation. */
export const FEATURE_KEYS = [
  'alignment',
  'size',
  'speed',
  'reach',
  'senses',
  'aura',
  'defensive',
  'weaknesses',
  'saveBonuses',
  'cmbManeuvers',
  'cmdManeuvers',
  'feats',
  'skills',
  'specialAttacks',
  'specialQualities',
  'spellLikeAbilities',
  'spellList',
  'specialAbilities',
] as const
export type Features = Partial<Record<(typeof FEATURE_KEYS)[number], string>>

export const STATS = ['vigor', 'dexterity', 'wits', 'spirit'] as const

/** Each rule set's fields, in the order of its export's columns. */
export const FIELD_KEYS: Record<RuleSet, readonly FieldKey[]> = {
  rocksfall: [
    'name',
    'player',
    'class',
    'level',
    ...ABILITIES,
    'maxHp',
    'hp',
    'initiative',
    'bmb',
    'fort',
    'ref',
    'will',
    'armor',
    'armorFailure',
    'shield',
    'shieldFailure',
    'fos',
    'roots',
    'mysticDiscount',
    'metamagic',
    'age',
    'xp',
    ...FIGHT_KEYS,
    ...FEATURE_KEYS,
    'ownFeatures',
    'nonlethal',
    'statBlock',
  ],
  'red-age': [
    'name',
    'player',
    'tradition',
    'level',
    'casterLevel',
    ...STATS,
    'maxHp',
    'hp',
    'initiative',
    'maxMana',
    'prof',
    'xp',
    'proficientSaves',
    'instruments',
    'spells',
    'age',
    'armor',
    'shield',
    'defense',
    'melee',
    'ranged',
    'maxLife',
    'life',
    'woundCount',
    'reserveHp',
    'spellDc',
  ],
}
