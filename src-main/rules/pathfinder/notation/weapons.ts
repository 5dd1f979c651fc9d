/** What kind of damage a weapon deals and how it is held, by its name. */

import { z } from 'zod'
import { weaponType } from '../../core/basics/damage-types'
import { nameKey } from '../../core/basics/words'
import table from '../../../../resources/weapons.json'

/** A natural attack is primary or secondary. */
const hands = z.enum(['primary', 'secondary', 'light', 'one', 'two', 'ranged'])

export const weapon = z.object({ kinds: z.array(weaponType), hands: hands.optional() })
export type Weapon = z.infer<typeof weapon>

const WEAPONS = new Map(
  z
    .array(weapon.extend({ names: z.array(z.string()) }))
    .parse(table)
    .flatMap(({ names, ...facts }) => names.map((name) => [name.replace(/\W/g, ''), facts])),
)

const MOST_WORDS = 4

/** The longest name in it, so that a short sword is no sword. Spaces may fall anywhere, and "Sword, short" is one too. */
export function listedWeapon(name: string): Weapon | undefined {
  const lower = name.toLowerCase()
  let best = ''
  for (const text of new Set([lower, lower.split(',').reverse().join(' ')])) {
    const words = text.match(/[a-z]+/g) ?? []
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= Math.min(words.length, from + MOST_WORDS); to++) {
        const run = words.slice(from, to).join('')
        for (const one of [run, run.replace(/s$/, ''), run.replace(/es$/, '')])
          if (one.length > best.length && WEAPONS.has(one)) best = one
      }
    }
  }
  return WEAPONS.get(best)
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
