import { z } from 'zod'
import type { Recap } from '../export/recap'
import { replying } from './call'

export type { Chart } from '../export/chart'
export type { Recap }

export const textFormat = z.enum(['md', 'html', 'wiki', 'csv', 'json'])
export type TextFormat = z.infer<typeof textFormat>

const sessionNumber = z.int().min(1)

/** Which part of the journal to tell, and for whom. Null is the whole campaign. */
const scope = z.object({
  sessions: z.object({ from: sessionNumber, to: sessionNumber }).nullable(),
  players: z.boolean(),
})
export type Scope = z.infer<typeof scope>

export interface SessionSummary {
  number: number
  title: string
  /** When its last entry was written, as an ISO time. */
  playedAt: string
}

export const journalCalls = {
  /** Newest first. */
  'journal-sessions': replying<SessionSummary[]>()(z.undefined()),
  /** Gives the file's path, or null if the GM cancelled. */
  'export-log': replying<string | null>()(scope.extend({ format: z.enum([...textFormat.options, 'pdf']) })),
  /** False if the GM cancelled. */
  'copy-log': replying<boolean>()(scope.extend({ format: textFormat })),
  'cancel-export': replying<void>()(z.undefined()),
}
