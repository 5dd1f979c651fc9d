import { z } from 'zod'
import type { Brief } from '../export/brief'
import type { Recap } from '../export/recap'
import { LIMITS } from '../rules/core/basics/limits'
import { id } from '../rules/core/basics/values'
import { replying } from './call'
import type { EntryView } from './views'

export type { Chart } from '../export/chart'
export type { Brief, Recap }

export const textFormat = z.enum(['md', 'html', 'wiki', 'csv', 'json'])
export type TextFormat = z.infer<typeof textFormat>

const sessionNumber = z.int().min(1)

/** Which part of the journal to tell, and for whom. Null is the whole campaign. */
const scope = z.object({
  sessions: z.object({ from: sessionNumber, to: sessionNumber }).nullable(),
  players: z.boolean(),
  /** The short account, in place of every entry. */
  brief: z.boolean().optional(),
})
export type Scope = z.infer<typeof scope>

export interface SessionSummary {
  number: number
  title: string
  /** When its last entry was written, as an ISO time. */
  playedAt: string
}

const kind = z.enum([
  'casts',
  'backlashes',
  'surges',
  'fos',
  'overdraws',
  'prices',
  'lasting-harm',
  'wounds',
  'effects',
  'fights',
  'time',
  'tables',
  'notes',
  'overrides',
  'secrets',
])
export type Kind = z.infer<typeof kind>

const journalQuery = z.object({
  /** Null is every game session. */
  session: sessionNumber.nullable().default(null),
  words: z.string().max(LIMITS.name).default(''),
  who: id.nullable().default(null),
  kind: kind.nullable().default(null),
  pinned: z.boolean().default(false),
  /** Also what was undone. */
  undone: z.boolean().default(false),
  oldestFirst: z.boolean().default(false),
  /** The `next` of the page before. */
  after: z.int().nullable().default(null),
})
export type JournalQuery = z.infer<typeof journalQuery>

export interface JournalPage {
  entries: (EntryView & { pinned: boolean; correctable: boolean })[]
  /** Null on the last page. */
  next: number | null
}

export const journalCalls = {
  'journal-page': replying<JournalPage>()(journalQuery),
  /** Brings the search index up to date ahead of the first search. */
  'prepare-search': replying<void>()(z.undefined()),
  'pin-entry': replying<void>()(z.object({ entry: z.int().min(1), pinned: z.boolean() })),
  /** Null if a later request overtook it. */
  recap: replying<Recap | null>()(z.object({ session: sessionNumber })),
  brief: replying<Brief | null>()(z.object({ session: sessionNumber, players: z.boolean() })),
  /** Newest first. */
  'journal-sessions': replying<SessionSummary[]>()(z.undefined()),
  /** Gives the file's path, or null if the GM cancelled. */
  'export-log': replying<string | null>()(scope.extend({ format: z.enum([...textFormat.options, 'pdf']) })),
  /** False if the GM cancelled. */
  'copy-log': replying<boolean>()(scope.extend({ format: textFormat })),
  'cancel-export': replying<void>()(z.undefined()),
}
