import { AREA_READERS } from './area-readers'
import type { Reader } from './printed'
import { readAffliction } from './read-affliction'
import { readRider } from './read-riders'
import { readSpecialAttack } from './read-special-attacks'

/** The first that understands an ability has it, so the fixed notations stand before the readers of prose. */
export const READERS: readonly Reader[] = [readAffliction, readRider, readSpecialAttack, ...AREA_READERS]
