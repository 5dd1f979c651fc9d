interface Gear {
  name: string
  /** Arcane spell failure in percent, before the house rule and mithral. */
  failure: number
  /** To checks, for one of plain make. Null where the pieces that this stands for differ. */
  penalty: number | null
  /** Finds the piece inside a longer name such as "+1 glamered chain mail". */
  pattern: RegExp
}

interface Armor extends Gear {
  weight: 'light' | 'medium' | 'heavy'
}

const MITHRAL = /mithr[ai]l/i
const MITHRAL_RELIEF = 10
/** A magic quality that would otherwise pass for a shield's size. */
const FORTIFICATION = /\b(light|moderate|heavy) fortification|fortification,? \(?(light|moderate|heavy)/gi
const CLOTHES = /\b(robes?|clothes|clothing)$/i
const NOTHING = /^\s*(none|no|no (armou?r|shield)|unarmou?red)?\s*$/i

/** The first match wins, so a specific name stands before the general one that it contains. */
const ARMORS: readonly Armor[] = [
  { name: 'Padded', weight: 'light', failure: 5, penalty: 0, pattern: /padded|quilted|gambeson/i },
  {
    name: 'Silken ceremonial armor',
    weight: 'light',
    failure: 0,
    penalty: 0,
    pattern: /silken ceremonial|haramaki|armou?red kilt/i,
  },
  { name: 'Lamellar cuirass', weight: 'light', failure: 5, penalty: 0, pattern: /lamellar cuirass/i },
  {
    name: 'Leather lamellar',
    weight: 'light',
    failure: 20,
    penalty: 2,
    pattern: /leather lamellar|lamellar\W+(armou?r\W+)?leather/i,
  },
  {
    name: 'Horn lamellar',
    weight: 'medium',
    failure: 25,
    penalty: 4,
    pattern: /horn lamellar|lamellar\W+(armou?r\W+)?horn/i,
  },
  {
    name: 'Steel lamellar',
    weight: 'medium',
    failure: 35,
    penalty: 5,
    pattern: /steel lamellar|lamellar\W+(armou?r\W+)?steel/i,
  },
  {
    name: 'Iron lamellar',
    weight: 'heavy',
    failure: 40,
    penalty: 7,
    pattern: /iron lamellar|lamellar\W+(armou?r\W+)?iron/i,
  },
  { name: 'Wooden armor', weight: 'light', failure: 15, penalty: 1, pattern: /\bwooden armou?r/i },
  { name: 'Parade armor', weight: 'light', failure: 15, penalty: 1, pattern: /\bparade armou?r/i },
  { name: 'Kikko', weight: 'medium', failure: 20, penalty: 3, pattern: /\bkikko/i },
  {
    name: 'Four-mirror armor',
    weight: 'medium',
    failure: 30,
    penalty: null,
    pattern: /four[ -]mirror|mountain pattern/i,
  },
  {
    name: 'O-yoroi',
    weight: 'heavy',
    failure: 35,
    penalty: null,
    pattern: /o-yoroi|tatami-do|kusari gusoku/i,
  },
  { name: 'Stone coat', weight: 'heavy', failure: 40, penalty: 7, pattern: /stone coat/i },
  {
    name: 'Chain shirt',
    weight: 'light',
    failure: 20,
    penalty: 2,
    pattern: /(chain|mail|hide|mithr[ai]l)[ -]?shirt/i,
  },
  {
    name: 'Elven chain',
    weight: 'light',
    failure: 20,
    penalty: 2,
    pattern: /elven chain|celestial armou?r/i,
  },
  { name: 'Leaf armor', weight: 'light', failure: 15, penalty: 0, pattern: /\bleaf armou?r/i },
  { name: 'Do-maru', weight: 'medium', failure: 25, penalty: 4, pattern: /\bdo[ -]?maru/i },
  { name: 'Hide', weight: 'medium', failure: 20, penalty: 3, pattern: /\bhide\b/i },
  { name: 'Armored coat', weight: 'medium', failure: 20, penalty: 2, pattern: /armou?red coat/i },
  { name: 'Scale mail', weight: 'medium', failure: 25, penalty: 4, pattern: /\bscale/i },
  { name: 'Breastplate', weight: 'medium', failure: 25, penalty: 4, pattern: /breast[ -]?plate/i },
  { name: 'Chainmail', weight: 'medium', failure: 30, penalty: 5, pattern: /chain[ -]?mail|^chain$/i },
  { name: 'Splint mail', weight: 'heavy', failure: 40, penalty: 7, pattern: /\bsplint/i },
  { name: 'Banded mail', weight: 'heavy', failure: 35, penalty: 6, pattern: /\bbanded/i },
  { name: 'Half-plate', weight: 'heavy', failure: 40, penalty: 7, pattern: /half[ -]?plate/i },
  {
    name: 'Full plate',
    weight: 'heavy',
    failure: 35,
    penalty: 6,
    pattern:
      /(full|field|dwarven|stone|hellknight)[ -]?plate|demon armou?r|\bplate[ -]?(mail|armou?r)|^plate$/i,
  },
  { name: 'Studded leather', weight: 'light', failure: 15, penalty: 1, pattern: /\bstudded/i },
  { name: 'Leather', weight: 'light', failure: 10, penalty: 0, pattern: /\bleathers?\b/i },
]

const SHIELDS: readonly Gear[] = [
  { name: 'Buckler', failure: 5, penalty: 1, pattern: /\bbuckler/i },
  { name: 'Light shield', failure: 5, penalty: 1, pattern: /\b(light|klar|madu|caster.s)\b/i },
  { name: 'Heavy shield', failure: 15, penalty: 2, pattern: /\b(heavy|lion.s|spined|winged|absorbing)\b/i },
  { name: 'Tower shield', failure: 50, penalty: 10, pattern: /\btower\b/i },
]

export const ARMOR_NAMES: readonly string[] = [
  ...ARMORS.map(({ name }) => name),
  ...ARMORS.filter(({ weight }) => weight !== 'light').map(({ name }) => `Mithral ${name.toLowerCase()}`),
].sort()

export const SHIELD_NAMES: readonly string[] = SHIELDS.map(({ name }) => name)

/** Light armour never fails in Rocksfall, and mithral wears one class lighter. Null for an unknown name. */
export function armorFailure(name: string): number | null {
  if (NOTHING.test(name) || CLOTHES.test(name) || /^light( armou?r)?$/i.test(name)) return 0
  const armor = ARMORS.find(({ pattern }) => pattern.test(name))
  if (!armor) return null
  if (armor.weight === 'light') return 0
  if (!MITHRAL.test(name)) return armor.failure
  return armor.weight === 'medium' ? 0 : armor.failure - MITHRAL_RELIEF
}

function shieldNamed(name: string): Gear | undefined {
  const plain = name.replace(FORTIFICATION, '').replace(/(?<=shield) (of|with) .*/i, '')
  // "Small" and "large" are the older words for the sizes, and also say whom a shield was made for.
  return [plain, plain.replace(/\bsmall\b/i, 'light').replace(/\blarge\b/i, 'heavy')]
    .map((words) => SHIELDS.find(({ pattern }) => pattern.test(words)))
    .find(Boolean)
}

/** What a shield adds to the armour's chance. Null for an unknown name. */
export function shieldFailure(name: string): number | null {
  if (NOTHING.test(name)) return 0
  const shield = shieldNamed(name)
  if (!shield) return null
  return Math.max(0, shield.failure - (MITHRAL.test(name) ? MITHRAL_RELIEF : 0))
}

const MASTERWORK = /\+\d|masterwork|\bmwk\b|adamantine|dragonhide/i

/** What it takes off Strength and Dexterity skills. Null if that is not known. */
export function checkPenalty(kind: 'armor' | 'shield', name: string): number | null {
  if (NOTHING.test(name) || CLOTHES.test(name)) return 0
  const gear = kind === 'shield' ? shieldNamed(name) : ARMORS.find(({ pattern }) => pattern.test(name))
  if (!gear?.penalty || gear.name === 'Elven chain') return gear?.penalty ?? null
  const relief = MITHRAL.test(name) ? 3 : /darkwood/i.test(name) ? 2 : MASTERWORK.test(name) ? 1 : 0
  return Math.max(0, gear.penalty - relief)
}
