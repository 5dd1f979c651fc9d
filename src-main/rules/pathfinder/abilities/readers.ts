import type { Reader } from './printed'
import { readAffliction } from './read-affliction'
import { readArea } from './read-areas'
import { readStated } from './read-figures'
import { readRider } from './read-riders'
import { readSpecialAttack } from './read-special-attacks'

/** The first that understands an ability has it, so the fixed notations stand before the readers of prose. */
const READERS: readonly Reader[] = [readAffliction, readRider, readSpecialAttack, readArea, readStated]

export const readPrinted: Reader = (printed, sheet) => {
  for (const reader of READERS) {
    const understood = reader(printed, sheet)
    if (understood) return understood
  }
  return undefined
}
