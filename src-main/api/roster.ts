import { z } from 'zod'
import type { DraftField, SheetView } from '../roster/draft'
import type { SheetKey } from '../roster/fields'
import { LIMITS } from '../rules/core/basics/limits'
import { id } from '../rules/core/basics/values'
import { replying } from './call'

export type { SheetKey, SheetView as SheetLayout }

export const MOST_FILES = 200
export const MOST_BYTES = 20_971_520

const index = z.int().min(0).max(LIMITS.number)
const kind = z.enum(['pc', 'npc'])
export type Kind = z.infer<typeof kind>

/** Who comes in, and as what. Left out, the file and the campaign decide. */
const pick = z.object({
  ticked: z.boolean().optional(),
  kind: kind.optional(),
  /** Whether a character is the one of nearly the same name. */
  isNear: z.boolean().optional(),
  /** The fields in which the campaign's value wins a conflict, or all of them. */
  keep: z.union([z.array(id).max(LIMITS.targets), z.literal('all')]).optional(),
})

const fileChoices = z.object({
  id: index,
  fixes: z
    .object({
      sheet: z.string().max(LIMITS.text).optional(),
      layout: z.enum(['rows', 'columns']).optional(),
      header: z.int().min(-1).max(LIMITS.number).optional(),
      columns: z.record(z.string().regex(/^\d{1,6}$/), id.nullable()).optional(),
      fields: z
        .array(z.object({ draft: index, field: id, text: z.string().max(LIMITS.text) }))
        .max(10_000)
        .optional(),
    })
    .default({}),
  /** By draft. */
  picks: z.record(z.string().regex(/^\d{1,7}$/), pick).default({}),
})
export type FileChoices = z.infer<typeof fileChoices>

const choices = z.object({ files: z.array(fileChoices).max(MOST_FILES), everyone: pick.default({}) })
export type ImportChoices = z.infer<typeof choices>

export interface PreviewCell {
  /** `kept` is what the campaign has, which this import leaves alone. */
  status: DraftField['status'] | 'kept'
  text: string
  /** Stands in a blank cell: what the rules work out, or what the character keeps. */
  fallback?: string
  /** Where it is from, how it was worked out, or what is wrong. */
  note: string
}

/** A value that both play and the file have changed. */
export interface PreviewConflict {
  field: SheetKey
  label: string
  here: string
  inFile: string
  kept: boolean
}

export interface PreviewRow {
  file: number
  draft: number
  name: string
  ticked: boolean
  kind: Kind
  companion: boolean
  owner?: string
  /** Null for a new character. */
  changes: string[] | null
  /** Somebody of nearly the same name, and whether this character is taken for them. */
  near?: { name: string; taken: boolean }
  conflicts: PreviewConflict[]
  cells: Partial<Record<SheetKey, PreviewCell>>
}

export interface PreviewProblem {
  message: string
  /** Where to fix it. */
  at?: { page: number; file: number; draft: number; field: SheetKey }
}

export interface PreviewFile {
  id: number
  name: string
  /** "CSV, 5 characters". */
  summary: string
  /** Why nothing from this file comes in. */
  errors: string[]
  warnings: string[]
  sheet?: SheetView
}

export interface ImportPreview {
  files: PreviewFile[]
  /** `given` is false where no character has a value and play can do without. */
  fields: { key: SheetKey; label: string; wide: boolean; given: boolean }[]
  rows: PreviewRow[]
  page: number
  pages: number
  counts: { all: number; added: number; matched: number; problems: number }
  /** Among all who are ticked, and the first page that has one. */
  conflicts: { count: number; page: number }
  /** The first few. */
  problems: PreviewProblem[]
}

export const rosterExport = z.object({ format: z.enum(['json', 'csv']), npcs: z.boolean().default(false) })
export type RosterExport = z.infer<typeof rosterExport>

/** Files wait in the service under an id. A window sends bytes or asks for a dialog, and never names a path. */
export const rosterCalls = {
  'choose-rosters': replying<number[]>()(z.undefined()),
  'offer-roster': replying<number>()(
    z.object({
      name: z.string().max(LIMITS.text),
      content: z.union([
        z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array && bytes.length <= MOST_BYTES),
        z.enum(['too-large', 'unreadable']),
      ]),
    }),
  ),
  'forget-rosters': replying<void>()(z.object({ ids: z.array(index).max(MOST_FILES) })),
  'preview-import': replying<ImportPreview>()(choices.extend({ page: index.default(0) })),
  'import-rosters': replying<void>()(choices.extend({ revision: z.int() })),
  /** These three reply with the name of the file, or null if the GM cancels. */
  'export-roster': replying<string | null>()(rosterExport),
  'save-roster-template': replying<string | null>()(z.undefined()),
  'save-risk-cards': replying<string | null>()(z.undefined()),
}
