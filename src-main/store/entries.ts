import { z } from 'zod'
import { keptAnswers, storedAction, type KeptAnswers, type StoredAction } from '../api/actions'
import { Problem } from '../api/problem'
import { validationMessage } from '../rules/core/basics/validation'
import { gameEvent, type GameEvent } from '../rules/core/world/events'
import { checksumOf } from './checksum'
import { damaged } from './failure'

const mark = z.enum(['corrected', 'inserted', 'brought-back'])

/** One action, as the journal keeps it. */
export interface Entry {
  id: number
  /** 0 for the first. */
  parent: number
  /** On the path from the start to the head: not undone. */
  live: boolean
  /** The head that it was made from. Null inside a correction, which is undone and redone as a whole. */
  undoTo: number | null
  /** If a correction ran it again, the entry that first recorded the action. */
  original: number | null
  mark: z.infer<typeof mark> | null
  writtenAt: string
  session: number
  sessionTitle: string
  clock: number
  fight: string | null
  round: number | null
  kind: string
  title: string
  action: StoredAction
  answers: KeptAnswers
  events: GameEvent[]
}

export type EntryRow = Omit<Entry, 'live' | 'action' | 'answers' | 'events'> & {
  live: number
  action: string
  answers: string
  events: string
  checksum: number
}

/** The most that one stored value may hold. */
export const MOST_BYTES = 32 * 2 ** 20
const MOST_LABEL_BYTES = 2 ** 18
const MOST_NESTING = 32

/** SQL for a column that is never loaded if it is oversize. It gives a number then, which no check of text passes. */
export function bounded(column: string, most = MOST_LABEL_BYTES): string {
  return `iif(octet_length(${column}) > ${most}, 0, ${column})`
}

export const ENTRY_COLUMNS = [
  'id, parent, live, undo_to AS undoTo, original, session, clock, round, checksum',
  `${bounded('written_at')} AS writtenAt, ${bounded('session_title')} AS sessionTitle`,
  ...['mark', 'fight', 'kind', 'title'].map((column) => `${bounded(column)} AS ${column}`),
  ...['action', 'answers', 'events'].map((column) => `${bounded(column, MOST_BYTES)} AS ${column}`),
].join(', ')

function tooDeep(value: unknown, room: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return room === 0 || Object.values(value).some((inner) => tooDeep(inner, room - 1))
}

/** zod compiles each schema on first use, which pays only after more values than opening a campaign reads. */
const READ_TO_OPEN = 300
let valuesRead = 0

/** A file may come from anyone, so nothing in it is believed unchecked. */
export function parseStored<Value>(schema: z.ZodType<Value>, json: unknown, what: string): Value {
  if (typeof json !== 'string') throw damaged(`${what} is larger than ${MOST_BYTES / 2 ** 20} MB`)
  try {
    const value: unknown = JSON.parse(json)
    if (tooDeep(value, MOST_NESTING)) throw new RangeError('Nested too deeply')
    return schema.parse(value, { jitless: ++valuesRead < READ_TO_OPEN })
  } catch {
    throw damaged(`${what} cannot be read`)
  }
}

const tooMuch = (): Problem =>
  new Problem('too-many', 'That is too much for one action. Do it in smaller steps.')

/** Refuses whatever `parseStored` would. */
export function toStored<Value>(schema: z.ZodType<Value>, value: Value): string {
  const json = JSON.stringify(value)
  if (Buffer.byteLength(json) > MOST_BYTES || tooDeep(value, MOST_NESTING)) throw tooMuch()
  const { error } = schema.safeParse(value)
  if (!error) return json
  throw new Problem(
    'bad-outcome',
    `Nothing was changed: the result cannot be kept (${validationMessage(error)}).`,
  )
}

const events = z.array(gameEvent)

const labels = z.object({
  id: z.int().positive(),
  parent: z.int().nonnegative(),
  live: z.literal([0, 1]),
  undoTo: z.int().nonnegative().nullable(),
  original: z.int().positive().nullable(),
  mark: mark.nullable(),
  writtenAt: z.iso.datetime(),
  session: z.int(),
  sessionTitle: z.string(),
  clock: z.int(),
  fight: z.string().nullable(),
  round: z.int().nullable(),
  kind: z.string(),
  title: z.string(),
})

export function toEntry({ checksum, ...row }: EntryRow): Entry {
  const what = `journal entry ${row.id}`
  if (!labels.safeParse(row).success) throw damaged(`${what} cannot be read`)
  const entry = {
    ...row,
    live: row.live === 1,
    action: parseStored(storedAction, row.action, what),
    answers: parseStored(keptAnswers, row.answers, what),
    events: parseStored(events, row.events, what),
  }
  if (checksum !== checksumOf(row)) throw damaged(`${what} has changed since it was written`)
  return entry
}

/** An entry that could not be read back would shut the GM out of the campaign, so it is never written. */
export function toRow(entry: Entry): EntryRow {
  const json = {
    action: toStored(storedAction, entry.action),
    answers: toStored(keptAnswers, entry.answers),
    events: toStored(events, entry.events),
  }
  if ([entry.title, entry.sessionTitle].some((label) => Buffer.byteLength(label) > MOST_LABEL_BYTES))
    throw tooMuch()
  // SQLite would give half of a surrogate pair back as other characters, and the checksum would fail.
  const text = {
    sessionTitle: entry.sessionTitle.toWellFormed(),
    fight: entry.fight?.toWellFormed() ?? null,
    title: entry.title.toWellFormed(),
  }
  const row = { ...entry, ...json, ...text, live: Number(entry.live) }
  return { ...row, checksum: checksumOf(row) }
}
