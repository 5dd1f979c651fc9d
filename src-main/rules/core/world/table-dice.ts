import { z } from 'zod'
import { LIMITS } from '../basics/limits'
import { d, diceText, type Dice } from '../basics/dice'
import { parseDice } from '../basics/amount'

const MOST_DICE = 20

/** The sides of one die, or dice to add up: "2d6", "d8+d12", "2d6+1". */
export type TableDie = number | string

export const DIE_RULE = `a die of 2 to ${LIMITS.diceSides} sides, or up to ${MOST_DICE} dice to add, such as 2d6 or d8+d12, that total ${LIMITS.diceSides} at most`

function termsIn(written: string): Dice[] | null {
  const terms = written.split(/\+(?=\s*\d*\s*d)/i).map(parseDice)
  return terms.every((term) => term !== null) ? terms : null
}

export function diceOf(die: TableDie): Dice[] {
  return typeof die === 'number' ? [d(die)] : (termsIn(die) ?? [])
}

export function dieText(die: TableDie): string {
  return diceOf(die).map(diceText).join('+')
}

/** The lowest and highest that it can show. */
export function totalsOf(die: TableDie): { from: number; to: number } {
  const total = (face: (dice: Dice) => number): number =>
    diceOf(die).reduce((sum, dice) => sum + dice.count * face(dice) + dice.bonus, 0)
  return { from: total(() => 1), to: total(({ sides }) => sides) }
}

/** "20", "d%" or "2D6 + 1", as a table keeps it. Null for anything else, or past the limits. */
export function readDie(written: string): TableDie | null {
  const notation = written.trim().replace(/^\d+$/, 'd$&')
  const terms = termsIn(notation)
  const count = terms?.reduce((sum, dice) => sum + dice.count, 0) ?? Infinity
  if (count > MOST_DICE || totalsOf(notation).to > LIMITS.diceSides) return null
  return count === 1 && !terms?.[0]?.bonus ? totalsOf(notation).to : dieText(notation)
}

export const tableDie = z.union([
  z.int().min(2).max(LIMITS.diceSides),
  z
    .string()
    .max(40)
    .refine((written) => termsIn(written) !== null && readDie(written) !== null, `needs ${DIE_RULE}`),
])

/** In how many ways each total comes up, from the lowest. */
export function waysOf(die: TableDie): number[] {
  let ways = [1]
  for (const sides of diceOf(die).flatMap((dice) => new Array<number>(dice.count).fill(dice.sides))) {
    const next = new Array<number>(ways.length + sides - 1).fill(0)
    ways.forEach((often, total) => {
      for (let face = 0; face < sides; face++) next[total + face] = (next[total + face] ?? 0) + often
    })
    ways = next
  }
  return ways
}

/** A number thrown at the table, where percentile dice show 00 for 100. Null if these dice cannot show it. */
export function shownTotal(die: TableDie, typed: number): number | null {
  const total = typed === 0 && die === 100 ? 100 : typed
  const { from, to } = totalsOf(die)
  return total >= from && total <= to ? total : null
}
