/** What kind of damage a weapon deals and how it is held, by its name. */

import { z } from 'zod'
import { weaponType } from '../../core/basics/damage-types'
import { nameKey } from '../../core/basics/words'
import table from '../../../../resources/weapons.json'

/** A natural attack is primary or secondary. */
const hands = z.enum(['primary', 'secondary', 'light', 'one', 'two', 'ranged'])

export const weapon = z.object({ kinds: z.array(weaponType), hands: hands.optional() })
export type Weapon = z.infer<typeof weapon>

/** The longest name first, so that a short sword is no sword. Spaces may fall anywhere: "great axe", "shortsword". */
const WEAPONS = z
  .array(weapon.extend({ names: z.array(z.string()) }))
  .parse(table)
  .flatMap(({ names, ...facts }) => names.map((name) => ({ letters: name.replace(/\W/g, ''), facts })))
  .sort((a, b) => b.letters.length - a.letters.length)
  .map(({ letters, facts }) => ({
    pattern: new RegExp(`\\b${[...letters].join('[ -]?')}(?:e?s)?\\b`),
    facts,
  }))

const found = new Map<string, Weapon | undefined>()

/** A price list's "Sword, short" too. */
export function listedWeapon(name: string): Weapon | undefined {
  if (!found.has(name)) found.set(name, lookUp(name))
  return found.get(name)
}

function lookUp(name: string): Weapon | undefined {
  const words = name.toLowerCase()
  const turned = words.split(/, ?/).reverse().join(' ')
  return WEAPONS.find(({ pattern }) => pattern.test(words) || pattern.test(turned))?.facts
}

export function isNatural(one: Weapon | undefined): boolean {
  return one?.hands === 'primary' || one?.hands === 'secondary'
}

/** The weapon itself, without what it is made of or enchanted with. */
export function weaponKey(name: string): string {
  return nameKey(
    name.replace(/\+\d|\b(?:mwk|masterwork|cold iron|silver|adamantine|mithr[ai]l)\b/gi, ''),
  ).replace(/s$/, '')
}
