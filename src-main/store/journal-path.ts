import { isAccount, type Account, type GameEvent } from '../rules/core/world/events'
import { ENTRY_COLUMNS, toEntry, type Entry, type EntryRow } from './entries'
import type { Store } from './store'
import { CORRECTION } from './story'

/** What is needed to tell an entry: neither its command, nor its answers, nor its changes. */
export interface ToldEntry extends Pick<
  Entry,
  'id' | 'writtenAt' | 'clock' | 'fight' | 'round' | 'kind' | 'title'
> {
  events: (Account & GameEvent)[]
}

export function toTold({ id, writtenAt, clock, fight, round, kind, title, events }: Entry): ToldEntry {
  return { id, writtenAt, clock, fight, round, kind, title, events: events.filter(isAccount) }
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

/** Its actions, oldest first. */
export function entriesOf(store: Store, { session, last }: Stretch): Entry[] {
  return store
    .sql<EntryRow>(`${PATH} SELECT ${ENTRY_COLUMNS} FROM path CROSS JOIN entries ON id = entry`)
    .all({ session, last })
    .map(toEntry)
    .filter(({ kind }) => kind !== CORRECTION)
    .sort((a, b) => a.id - b.id)
}
