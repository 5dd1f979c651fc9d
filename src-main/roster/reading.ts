import type { Problem, RosterFormat, SheetView } from './draft'
import type { FieldKey, RuleSet } from './fields'

/** What a reader found for one creature, as the file spells it. `checkCreature` makes it a draft. */
export interface Creature {
  /** Defaults to the creature's position in the file. */
  id?: number
  place?: string
  companion?: boolean
  owner?: string
  values: Partial<Record<FieldKey, string | number>>
  places?: Partial<Record<FieldKey, string>>
  /** How each value that the file does not state was worked out. */
  derived?: Partial<Record<FieldKey, string>>
  /** The file's own spell failure figures, used for gear that our table does not know. */
  listedFailure?: { armor?: number; shield?: number }
}

export interface Reading {
  format: RosterFormat
  /** The rule set that the file is for. Every Pathfinder format is Rocksfall's. */
  rules: RuleSet
  creatures: Creature[]
  warnings: string[]
  problems?: Problem[]
  sheet?: SheetView
}

/** How a reader says that a creature has no such ability score. */
export const NO_SCORE = '—'
