import type { Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import type { Printed } from './printed'

/** Gives nothing for an ability that is not of its kind, or that it is not sure of. */
export type Reader = (printed: Printed, sheet: Sheet) => Omit<SpecialAbility, 'name' | 'text'> | undefined

/** The first that understands an ability has it, so the fixed notations stand before the readers of prose. */
export const READERS: readonly Reader[] = []
