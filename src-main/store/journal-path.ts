import { z } from 'zod'
import { gameEvent, isAccount, type Account, type GameEvent } from '../rules/core/events'
import { parseStored, type Entry } from './entries'
import type { Store } from './store'

/** What is needed to tell an entry: neither its command, nor its answers, nor its changes. */
export interface ToldEntry extends Omit<Entry, 'action' | 'answers' | 'events' | 'parent' | 'sessionTitle'> {
  events: (Account & GameEvent)[]
}

export type ToldRow = Omit<ToldEntry, 'live' | 'events'> & { live: number; events: string }

export const TOLD_COLUMNS =
  'id, live, written_at AS writtenAt, session, clock, fight, round, kind, title, events'

/** Changes are most of an entry's bulk, and are dropped before the slower check. */
const accounts = z.preprocess((all: GameEvent[]) => all.filter(isAccount), z.array(gameEvent))

export function toTold(row: ToldRow): ToldEntry {
  const events = parseStored(accounts, row.events, `journal entry ${row.id}`).filter(isAccount)
  return { ...row, live: row.live === 1, events }
}

const STRETCH = 100

/** Parents never change, so following them gives the same entries whatever is undone or added meanwhile. */
const PATH = `WITH RECURSIVE path (entry, earlier) AS (
  SELECT id, parent FROM entries WHERE id = :last AND session = :session
  UNION ALL SELECT id, parent FROM entries JOIN path ON id = earlier WHERE session = :session LIMIT ${STRETCH})`

/** A few entries in a row of one game session, named by the last of them. */
export interface Stretch {
  session: number
  last: number
  length: number
}

/** A game session's stretches, from its last entry back to its first. */
export function* stretchesOf(store: Store, session: number, last: number): Generator<Stretch> {
  const measure = store.sql<{ length: number; earlier: number }>(
    `${PATH} SELECT count(*) AS length, min(earlier) AS earlier FROM path`,
  )
  for (;;) {
    const found = measure.get({ session, last })
    if (!found?.length) return
    yield { session, last, length: found.length }
    last = found.earlier
  }
}

/** Oldest first. */
export function entriesOf(store: Store, { session, last }: Stretch): ToldEntry[] {
  return store
    .sql<ToldRow>(`${PATH} SELECT ${TOLD_COLUMNS} FROM path CROSS JOIN entries ON id = entry`)
    .all({ session, last })
    .map(toTold)
    .sort((a, b) => a.id - b.id)
}
