import { Problem } from '../api/problem'
import { LIMITS } from '../rules/core/basics/limits'
import type { Random } from './seeded-dice'

/** The parser's time doubles with each bracket. */
const MOST_BRACKETS = 4

let library: typeof import('@dice-roller/rpg-dice-roller') | undefined

/** The library is slow to import, so it waits for the first free-form roll. */
export async function loadTray(): Promise<void> {
  library ??= await import('@dice-roller/rpg-dice-roller')
}

function checkLimits(notation: string): void {
  const dice = [...notation.matchAll(/(\d*)d(\d*)/g)].map(([, count, sides]) => ({
    count: Number(count || 1),
    sides: Number(sides),
  }))
  const tooMany = dice.reduce((total, { count }) => total + count, 0) > LIMITS.diceCount
  const computed = /\)d|d\(/.test(notation)
  if (
    tooMany ||
    computed ||
    dice.some(({ sides }) => sides > LIMITS.diceSides) ||
    notation.split(/[({]/).length > MOST_BRACKETS + 1
  ) {
    const limits = `${LIMITS.diceCount} dice of up to ${LIMITS.diceSides} sides, given as plain numbers, and ${MOST_BRACKETS} pairs of brackets`
    throw new Problem('too-many', `The dice tray takes at most ${limits}.`)
  }
}

/** "[6, 5, 2d, 4] = 15" */
export function throwTray(typed: string, random: Random): string {
  if (!library) throw new Error('The dice tray was used before it was loaded')
  const notation = typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('df', 'dF')
  checkLimits(notation)
  library.NumberGenerator.generator.engine = { next: (): number => (random() * 2 ** 32) | 0 }
  try {
    const { output, total } = new library.DiceRoll(notation)
    if (!Number.isFinite(total)) throw new RangeError('The total is no number')
    return output.length > LIMITS.text
      ? `too many dice to list = ${total}`
      : output.slice(notation.length + 2)
  } catch {
    throw new Problem('bad-input', `"${typed}" is not dice notation. Try 2d6+3, 4d6kh3 or d%.`)
  }
}
