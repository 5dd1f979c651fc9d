import { z } from 'zod'
import { action, keptAnswers, type Action, type KeptAnswers } from '../api/actions'
import { Problem } from '../api/problem'
import { gameEvent, type GameEvent } from '../rules/core/events'

/** One action, as the journal keeps it. */
export interface Entry {
  id: number
  /** 0 for the first. */
  parent: number
  /** On the path from the start to the head: not undone. */
  live: boolean
  writtenAt: string
  session: number
  sessionTitle: string
  clock: number
  fight: string | null
  round: number | null
  kind: string
  title: string
  action: Action
  answers: KeptAnswers
  events: GameEvent[]
}

export type EntryRow = Omit<Entry, 'live' | 'action' | 'answers' | 'events'> & {
  live: number
  action: string
  answers: string
  events: string
}

export const ENTRY_COLUMNS =
  'id, parent, live, written_at AS writtenAt, session, session_title AS sessionTitle, clock, fight, round, kind, title, action, answers, events'

/** A file may come from anyone, so nothing in it is believed unchecked. */
export function parseStored<Value>(schema: z.ZodType<Value>, json: string, what: string): Value {
  try {
    return schema.parse(JSON.parse(json))
  } catch {
    throw new Problem('damaged', `The campaign is damaged: ${what} cannot be read.`)
  }
}

const events = z.array(gameEvent)

export function toEntry(row: EntryRow): Entry {
  const what = `journal entry ${row.id}`
  return {
    ...row,
    live: row.live === 1,
    action: parseStored(action, row.action, what),
    answers: parseStored(keptAnswers, row.answers, what),
    events: parseStored(events, row.events, what),
  }
}
