/** What a player calls out, in place of the dice: "27", "27, natural 20", "12 plus 9". It stands, whatever the sheet says. */
import { z } from 'zod'
import type { Dice } from '../basics/dice'
import { LIMITS } from '../basics/limits'
import { sum, type Part } from '../basics/values'

const MOST_TERMS = 12

export const terms = z.array(z.int().min(-LIMITS.number).max(LIMITS.number)).max(MOST_TERMS)

/** A "threat" is short of 20, but within the weapon's range for a critical. */
const natural = z.literal([1, 20, 'threat'])

/** With a natural 1 or 20 and no terms, the sheet gives the total. */
export const called = z.object({ terms, natural: natural.optional() })
export type Called = z.infer<typeof called>

/** As a script gives it. */
export const scriptedTotal = z.strictObject({
  total: z.union([
    terms.element,
    z
      .string()
      .max(LIMITS.name)
      .regex(/^ *\d{1,5}( *\+ *\d{1,5}){0,11} *$/, 'needs a whole number, or a sum such as "12+9"'),
  ]),
  natural: natural.optional(),
})
export type ScriptedTotal = z.infer<typeof scriptedTotal>

export function readTotal({ total, natural }: ScriptedTotal): Called {
  return { terms: String(total).split('+').map(Number), ...(natural && { natural }) }
}

interface Asked {
  purpose: string
  dice: Dice
  keep?: string
  parts: Part[]
  threat?: number
}

/** The rolls whose totals players call. Null for the rest, such as a table's die or a miss chance. */
export function callableAs({ purpose, dice, keep }: Asked): 'd20' | 'damage' | null {
  if (/damage|sneak/.test(purpose)) return 'damage'
  return dice.sides === 20 && (dice.count === 1 || keep) && !purpose.startsWith('table ') ? 'd20' : null
}

/** What a table's row or a creature's own confusion deals is the GM's to roll, though it takes a total too. */
export function isPlayersRoll(asked: Asked): boolean {
  return callableAs(asked) !== null && !/^(row|area|call|confusion) /.test(asked.purpose)
}

const added = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)

/** Why a call does not fit its roll, or null when it does. */
export function misfitCall(asked: Asked, { terms, natural }: Called): string | null {
  const kind = callableAs(asked)
  if (!kind) return `This needs the faces of ${asked.dice.count} × d${asked.dice.sides}, not a total`
  if (terms.length === 0 && typeof natural !== 'number') return 'This needs a total'
  if (kind === 'd20') return natural === 'threat' && !asked.threat ? 'Only an attack roll can threaten' : null
  return natural
    ? 'Only a d20 can be a natural 1 or 20'
    : added(terms) < 0
      ? 'Damage cannot be below 0'
      : null
}

/** Stands for a d20 of which nothing was said: no natural 1, and no threat. */
const ORDINARY = 2

export function resultOf(asked: Asked, { terms, natural }: Called): { natural: number; total: number } {
  const modifier = asked.dice.bonus + sum(asked.parts)
  if (callableAs(asked) === 'damage') return { natural: added(terms) - modifier, total: added(terms) }
  const face = (natural === 'threat' ? asked.threat : natural) ?? ORDINARY
  return { natural: face, total: terms.length > 0 ? added(terms) : face + modifier }
}
