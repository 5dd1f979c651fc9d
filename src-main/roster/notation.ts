/** Writes what a character builder stores in parts as the lines of a stat block. */
import type { Features } from './fields'
import type { Creature } from './parsed-roster'
import { longestText } from './value'

export interface Weapon {
  name: string
  kind: 'melee' | 'ranged'
  /** Natural attacks strike together; any other weapon is a choice of its own. */
  natural?: boolean
  inHand?: boolean
  count?: number
  /** Empty for a swarm. */
  bonuses: number[]
  damage: string
  threat?: number
  multiplier?: number
  /** "1d6 fire", "grab". */
  plus?: string[]
}

const NATURAL = /\b(bite|claws?|gore|hoo(f|ves)|tentacles?|wings?|pincers?|tail|slams?|sting|talons?)\b/i
const LAST_RESORT = /unarmed|gauntlet|shield/i
const MOST_WEAPONS = 20

export function isNaturalAttack(name: string): boolean {
  return NATURAL.test(name)
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`
}

/** "+9/+4" as numbers. */
export function bonusesIn(text: string): number[] {
  return [...text.matchAll(/(?<![x×\d])[+-]?\d+/g)].map(Number)
}

/** The first choice of each line is the full attack, so what is in hand comes first. */
export function attackLines(weapons: Weapon[]): Creature['values'] {
  const rank = ({ name, natural, inHand }: Weapon): number =>
    LAST_RESORT.test(name) ? 3 : natural ? 1 : inHand ? 0 : 2
  const line = (kind: Weapon['kind']): string => {
    const own = weapons.filter((weapon) => weapon.kind === kind).slice(0, MOST_WEAPONS)
    const naturals = own.filter(({ natural }) => natural).map(attackText)
    const choices = own
      .sort((a, b) => rank(a) - rank(b))
      .map((weapon) => (weapon.natural ? naturals.join(', ') : attackText(weapon)))
    return [...new Set(choices)].join(' or ')
  }
  return { melee: line('melee'), ranged: line('ranged') }
}

function attackText({
  name,
  count = 1,
  bonuses,
  damage,
  threat = 20,
  multiplier = 2,
  plus = [],
}: Weapon): string {
  // A comma, an "or" or a leading number would be read as notation.
  const title = name
    .slice(0, 60)
    .replace(/^\d+ /, '')
    .replace(/^(\+\d+ )?([^,()]+), ([^,()]+?)(?= \(|$)/, '$1$3 $2')
    .replace(/[,;]| or(?= )| [x×]\d+\b|\([^)]*$/g, '')
  const critical = `${threat < 20 ? `/${threat}-20` : ''}${multiplier > 2 ? `/x${multiplier}` : ''}`
  const brackets = [damage && damage + critical, ...plus].filter(Boolean).join(' plus ')
  return [count > 1 && count, title.trim(), bonuses.map(signed).join('/'), brackets && `(${brackets})`]
    .filter(Boolean)
    .join(' ')
}

/** "+4 armor, -1 size", from amounts by type. */
export function acPartsText(parts: Record<string, string | number>): string {
  return Object.entries(parts)
    .filter(([, amount]) => Number(amount))
    .map(([type, amount]) => `${signed(Number(amount))} ${type}`)
    .join(', ')
}

export function creatureTypeText(type: string, subtypes: string[]): string {
  const named = subtypes.filter(Boolean).join(', ')
  return type && `${type}${named && ` (${named})`}`.toLowerCase().slice(0, 200)
}

/** Each once. */
export function listText(items: readonly (string | false | undefined)[], between = ', '): string {
  return [...new Set(items.filter(Boolean))].join(between)
}

/** A text that is too long for its field ends in "…", so that it does not keep its creature out. */
export function withinLimits(features: Features): Features {
  for (const [key, text = ''] of Object.entries(features) as [keyof Features, string?][]) {
    const most = longestText(key)
    if (text.length > most) features[key] = `${text.slice(0, most - 1)}…`
  }
  return features
}

/** The defences among a creature's special abilities: "Immunity to Fire", "Energy Resistance, Cold (10)". */
export function defencesIn(abilities: string[]): Creature['values'] {
  const names = abilities.map((name) =>
    name
      .slice(0, 200)
      .replace(/ ?\((?:Ex|Su|Sp)\)/g, '')
      .toLowerCase(),
  )
  const all = (pattern: RegExp, template = '$1'): string[] => [
    ...new Set(
      names.filter((name) => pattern.test(name)).map((name) => name.replace(pattern, template).trim()),
    ),
  ]
  const [regeneration = ''] = all(/^regeneration:? \(?(\d+)\)?( ?\(.*\))?.*/, '$1$2')
  return {
    dr: all(/^(?:damage reduction|dr):? \(?(\d+\/[^()]+)\)?$/).join(', '),
    resist: all(
      /^(?:(?:energy )?resist(?:ance)?(?: to|,|:)? )?(acid|cold|electricity|fire|sonic)(?: resistance)? \(?(\d+)\)?$/,
      '$1 $2',
    ).join(', '),
    immune: all(
      /^immun(?:e|ity)(?: to|:|,) (.+)|^((?:undead|construct|plant|ooze|elemental|swarm) traits)$/,
      '$1$2',
    ).join(', '),
    vulnerable: all(/^vulnerab(?:le|ility)(?: to|:|,) (.+)/).join(', '),
    sr: all(/^(?:spell resistance|sr):? \(?(\d+)\)?$/)[0],
    regeneration,
    fastHealing: all(/^fast healing:? \(?(\d+).*/)[0],
  }
}
