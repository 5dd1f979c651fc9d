import seedrandom from 'seedrandom'
import type { Dice } from '../rules/core/basics/dice'

export type Random = () => number

/**
 * One action's own stream. The generator repeats short keys, cuts characters to 8 bits and folds a key at 256
 * of them, so the counter comes first, the seed is escaped to ASCII and a NUL ends the key.
 */
export function stream(seed: string, draw: number): Random {
  let random: Random | undefined
  return () => (random ??= seedrandom(`${draw}:${encodeURIComponent(seed.toWellFormed())}\0`))()
}

export function throwDice({ count, sides }: Dice, random: Random): number[] {
  return Array.from({ length: count }, () => Math.floor(random() * sides) + 1)
}
