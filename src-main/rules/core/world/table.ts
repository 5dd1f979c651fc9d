import { z } from 'zod'
import { LIMITS } from '../basics/limits'
import { clamp, id, name, text, whole } from '../basics/values'
import { tableDie } from './table-dice'

export const row = z.object({
  from: whole,
  to: whole,
  /** Dice in square brackets, "[1d6] rats", are rolled when the row comes up. */
  text,
  /** Go on to a table, perhaps this one. With `times` above 1, a row that would multiply the rolls again is rerolled. */
  jump: z.object({ table: id, times: z.int().min(1).max(4).optional() }).optional(),
  /** Checked by the rule set's own `consequence` schema. */
  consequences: z
    .array(z.looseObject({ kind: z.string() }))
    .max(12)
    .optional(),
  ruling: id.optional(),
})
export type Row = z.infer<typeof row>

export const table = z.object({
  id,
  name,
  die: tableDie,
  rows: z.array(row).min(1).max(LIMITS.tableRows),
  /** The ruling for totals that run off either end. */
  ruling: id.optional(),
})
export type Table = z.infer<typeof table>

/** A total past either end counts as that end, so no roll gives a blank. */
export function rowAt({ name, rows }: Table, total: number): Row {
  const within = clamp(
    total,
    Math.min(...rows.map(({ from }) => from)),
    Math.max(...rows.map(({ to }) => to)),
  )
  const found = rows.find(({ from, to }) => from <= within && within <= to)
  if (!found) throw new Error(`${name} has no row for ${within}`)
  return found
}

/** A row that came up. Its text has any inline dice rolled. */
export interface Hit {
  table: Table
  row: Row
  total: number
  text: string
}
