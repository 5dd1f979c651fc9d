import { z } from 'zod'
import { LIMITS } from './limits'
import { signed } from './words'

export interface Dice {
  count: number
  sides: number
  bonus: number
}

export function d(sides: number, count = 1, bonus = 0): Dice {
  return { count, sides, bonus }
}

export function diceText({ count, sides, bonus }: Dice): string {
  return `${count === 1 ? '' : count}d${sides}${bonus ? signed(bonus) : ''}`
}

/** Reads "2d10", "D20 + 3" or "d%"; null for anything else, or past the limits. */
export function parseDice(notation: string): Dice | null {
  const match = /^(\d{0,3})d(\d{1,4}|%)([+-]\d{1,5})?$/i.exec(notation.replace(/\s/g, '').replace('−', '-'))
  if (!match) return null
  const dice = d(match[2] === '%' ? 100 : Number(match[2]), Number(match[1] || 1), Number(match[3] ?? 0))
  return dice.count >= 1 &&
    dice.count <= LIMITS.diceCount &&
    dice.sides >= 2 &&
    dice.sides <= LIMITS.diceSides
    ? dice
    : null
}

/** Dice, or a bare number as a throw of none, and what the total is divided by. */
export function parseAmount(value: number | string): (Dice & { divisor: number }) | null {
  const [, whole = '', divisor = '1'] = /^(.*?)(?:\/\s*([1-9]\d?)\s*)?$/s.exec(String(value)) ?? []
  const dice = /^\s*\d{1,7}\s*$/.test(whole) ? d(0, 0, Number(whole)) : parseDice(whole)
  return dice && dice.bonus <= LIMITS.number ? { ...dice, divisor: Number(divisor) } : null
}

/** A number, or dice to roll for it: 7, "7", "2d6+1" or "7d6/2". */
export const amount = z
  .union([z.int().min(0).max(LIMITS.number), z.string().max(20)])
  .refine(
    (value) => parseAmount(value) !== null,
    `needs a whole number, or dice such as 2d6+1 or 7d6/2 (at most ${LIMITS.diceCount} dice of ${LIMITS.diceSides} sides)`,
  )
export type Amount = z.infer<typeof amount>

export function diceOf(value: Amount): Dice {
  const { count, sides, bonus } = parseAmount(value) ?? d(0, 0)
  return { count, sides, bonus }
}

export function rangeOf(value: Amount): { mean: number; most: number } {
  const { count, sides, bonus, divisor } = parseAmount(value) ?? { ...d(0, 0), divisor: 1 }
  return {
    mean: ((count * (sides + 1)) / 2 + bonus) / divisor,
    most: Math.floor((count * sides + bonus) / divisor),
  }
}
