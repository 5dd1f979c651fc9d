/** The feats of the core rules and the bestiary, by what becomes of each. */
import type { Defence } from '../../core/world/defence'

const names = (list: string): string[] => list.split(',').map((one) => one.trim())

/** "Point Blank Shot" is "point-blank shot". */
export function featKey(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '')
}

const MANEUVERS = names('Bull Rush, Disarm, Grapple, Overrun, Sunder, Trip')

export const FEAT_BONUSES: readonly { feat: string; on: string; amount: number }[] = [
  { feat: 'Critical Focus', on: 'confirm', amount: 4 },
  { feat: 'Combat Casting', on: 'casting defensively', amount: 4 },
  { feat: 'Spell Penetration', on: 'spell resistance', amount: 2 },
  { feat: 'Greater Spell Penetration', on: 'spell resistance', amount: 2 },
  { feat: 'Spell Focus', on: 'spell dc', amount: 1 },
  { feat: 'Greater Spell Focus', on: 'spell dc', amount: 1 },
  { feat: 'Improved Channel', on: 'channel dc', amount: 2 },
]

const APPLIED = [
  ...FEAT_BONUSES.map(({ feat }) => feat),
  ...MANEUVERS.flatMap((name) => [`Improved ${name}`, `Greater ${name}`]),
  ...names(`Power Attack, Deadly Aim, Combat Expertise, Vital Strike, Improved Vital Strike, Greater Vital Strike,
    Rapid Shot, Point-Blank Shot, Blind-Fight, Diehard, Extra Rage, Extra Performance, Extra Channel, Extra Lay On Hands`),
]

/** A sheet's totals hold these already. */
const IN_TOTALS =
  names(`Ability Focus, Acrobatic, Agile Maneuvers, Alertness, Animal Affinity, Armor Proficiency,
  Athletic, Deceitful, Defensive Combat Training, Deft Hands, Dodge, Double Slice, Exotic Weapon Proficiency, Fleet,
  Great Fortitude, Greater Shield Focus, Greater Two-Weapon Fighting, Greater Weapon Focus, Greater Weapon Specialization,
  Heavy Armor Proficiency, Improved Critical, Improved Initiative, Improved Natural Armor, Improved Natural Attack,
  Improved Shield Bash, Improved Two-Weapon Fighting, Improved Unarmed Strike, Intimidating Prowess, Iron Will,
  Light Armor Proficiency, Lightning Reflexes, Magical Aptitude, Martial Weapon Proficiency, Medium Armor Proficiency,
  Multiattack, Multiweapon Fighting, Persuasive, Self-Sufficient, Shield Focus, Shield Master, Shield Proficiency,
  Simple Weapon Proficiency, Skill Focus, Stealthy, Toughness, Tower Shield Proficiency, Two-Weapon Defense,
  Two-Weapon Fighting, Weapon Finesse, Weapon Focus, Weapon Specialization`)

/** The GM's to apply, by the tags of the attack whose result each can change. */
const ON_ATTACKS: Readonly<Record<string, string[]>> = {
  attack: names(`Arcane Strike, Bleeding Critical, Blinding Critical, Deafening Critical, Exhausting Critical,
    Sickening Critical, Staggering Critical, Stunning Critical, Tiring Critical, Deadly Stroke, Penetrating Strike,
    Greater Penetrating Strike, Shatter Defenses`),
  melee: names(`Channel Smite, Stunning Fist`),
  'melee and full': names(`Medusa's Wrath, Two-Weapon Rend`),
  'melee and charge': names(`Spirited Charge`),
  ranged: names(`Improved Precise Shot, Pinpoint Targeting`),
  'ranged and full': names(`Manyshot`),
}

/** The GM's to apply too, by the tags of what comes at their owner. */
const DEFENSIVE_FEATS: Readonly<Record<string, string[]>> = {
  'attack and ranged': names(`Deflect Arrows, Wind Stance`),
  attack: names(`Lightning Stance`),
  'fort save': names(`Improved Great Fortitude`),
  'ref save': names(`Improved Lightning Reflexes`),
  'will save': names(`Improved Iron Will`),
}

const OTHERS =
  names(`Acrobatic Steps, Alignment Channel, Arcane Armor Mastery, Arcane Armor Training, Augment Summoning,
  Awesome Blow, Brew Potion, Catch Off-Guard, Cleave, Combat Reflexes, Command Undead, Craft Construct,
  Craft Magic Arms and Armor, Craft Rod, Craft Staff, Craft Wand, Craft Wondrous Item, Critical Mastery, Dazzling Display,
  Disruptive, Elemental Channel, Empower Spell, Empower Spell-Like Ability, Endurance, Enlarge Spell, Eschew Materials,
  Extend Spell, Extra Ki, Extra Mercy, Far Shot, Flyby Attack, Forge Ring, Gorgon's Fist, Great Cleave, Greater Feint,
  Heighten Spell, Hover, Improved Counterspell, Improved Familiar, Improved Feint, Improvised Weapon Mastery, Leadership,
  Lunge, Master Craftsman, Maximize Spell, Mobility, Mounted Archery, Mounted Combat, Natural Spell, Nimble Moves,
  Precise Shot, Quick Draw, Quicken Spell, Quicken Spell-Like Ability, Rapid Reload, Ride-By Attack, Run, Scorpion Style,
  Scribe Scroll, Selective Channeling, Shield Slam, Shot on the Run, Silent Spell, Snatch, Snatch Arrows, Spell Mastery,
  Spellbreaker, Spring Attack, Stand Still, Step Up, Still Spell, Strike Back, Throw Anything, Trample, Turn Undead, Unseat,
  Whirlwind Attack, Widen Spell, Wingover`)

export interface KnownFeat {
  name: string
  /** False for one that is the GM's to apply. */
  counted: boolean
  /** The attacks on which it is named. */
  bearsOn?: string
}

export const KNOWN_FEATS: ReadonlyMap<string, KnownFeat> = new Map(
  [
    ...[...APPLIED, ...IN_TOTALS].map((name) => ({ name, counted: true })),
    ...[...OTHERS, ...Object.values(DEFENSIVE_FEATS).flat()].map((name) => ({ name, counted: false })),
    ...Object.entries(ON_ATTACKS).flatMap(([bearsOn, all]) =>
      all.map((name) => ({ name, counted: false, bearsOn })),
    ),
  ].map((feat) => [featKey(feat.name), feat]),
)

/** Those in a sheet's list that the GM applies to what comes at its owner. */
export function defensiveFeats(list: string): Defence[] {
  const own = list.split(/[,;]/).map(featKey)
  return Object.entries(DEFENSIVE_FEATS).flatMap(([against, all]) =>
    all
      .filter((label) => own.includes(featKey(label)))
      .map((label) => ({ kind: 'unapplied', label, against: [against] })),
  )
}
