import { z } from 'zod'
import { LIMITS } from '../rules/core/basics/limits'
import type { Option } from '../rules/core/engine/requests'
import { id } from '../rules/core/basics/values'
import { row, type Table } from '../rules/core/world/table'
import { replying } from './call'

export interface TableSummary {
  id: string
  name: string
  /** `edited` is a built-in table that this campaign has changed. */
  origin: 'built-in' | 'edited' | 'house'
}

interface RowView {
  range: string
  text: string
  /** Under the modifier that was asked about. */
  chance: number
  jump: { table: string; words: string } | null
  /** What it does to a character. */
  does: { words: string; detail: string }[]
  ruling: string | null
  /** The totals with which it came up in the latest roll. */
  hits: number[]
  /** The number being looked up leads here. */
  pointed: boolean
}

export interface TableView extends TableSummary {
  /** "d100" or "2d6". */
  dice: string
  highest: number
  rows: RowView[]
}

export interface TableRolls {
  /** The recent entries in which a table was rolled, newest first. */
  entries: number[]
  /** The tables that the latest of them went through. */
  chain: { table: string; name: string; total: number }[]
}

/** A table as it is being typed. A blank range follows on from the row above; blank dice fit the rows. */
const draft = z.object({
  /** Null until it is first saved. */
  id: id.nullable(),
  name: z.string().max(LIMITS.name),
  dice: z.string().max(LIMITS.name).default(''),
  ruling: id.optional(),
  rows: z
    .array(
      row.pick({ text: true, consequences: true, ruling: true }).extend({
        range: z.string().max(LIMITS.name),
        /** An empty `table` is this one, whatever id it will get. */
        jump: z.object({ table: z.string().max(LIMITS.name), times: z.int().min(1).max(4) }).optional(),
      }),
    )
    .max(LIMITS.tableRows),
})
export type Draft = z.infer<typeof draft>
export type DraftRow = Draft['rows'][number]

export interface DraftCheck {
  /** What `save-table` is to be given; null while there are problems. */
  table: Table | null
  problems: { row: number | null; message: string }[]
  /** The dice and each row's range, as they were understood. */
  dice: string
  rows: { range: string; does: string[] }[]
}

export interface Pasted {
  /** The heading that came with the rows, if any. */
  name: string
  /** A sum that the heading names, such as "2d6"; else empty. */
  dice: string
  rows: DraftRow[]
  warnings: string[]
}

export interface PickedTables {
  tables: Table[]
  /** For each that this rule set cannot play, its name and why. */
  leftOut: string[]
}

export interface ConsequenceField {
  key: string
  label: string
  hint: string
  required: boolean
  input: 'flag' | 'number' | 'text' | 'choice' | 'list'
  options: Option[]
}

export interface ConsequenceKind {
  kind: string
  label: string
  description: string
  fields: ConsequenceField[]
}

export const tableCalls = {
  'table-list': replying<TableSummary[]>()(z.undefined()),
  /** Null when there is no such table, as after an undo. */
  table: replying<TableView | null>()(
    z.object({ table: id, modifier: z.int().default(0), roll: z.int().optional() }),
  ),
  'table-rolls': replying<TableRolls>()(z.undefined()),
  'consequence-kinds': replying<ConsequenceKind[]>()(z.undefined()),
  'table-draft': replying<Draft>()(z.object({ table: id })),
  'check-table': replying<DraftCheck>()(draft),
  'read-table-rows': replying<Pasted>()(z.object({ text: z.string() })),
  /** One table, or else all of the campaign's own. Gives the file's name, or null if the GM cancelled. */
  'export-tables': replying<string | null>()(z.object({ table: id.optional() })),
  /** Stores nothing: what it gives is for `import-tables`. */
  'pick-table-file': replying<PickedTables | null>()(z.undefined()),
}
