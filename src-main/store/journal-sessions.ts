import type { SessionSummary } from '../api/journal'
import { LIMITS } from '../rules/core/limits'
import type { Store } from './store'

/** Its title is that of its last live entry, `last`. */
export interface StoredSession extends SessionSummary {
  last: number
}

/** Newest first. It hops along the index from one game session to the next, and reads one entry of each. */
export function sessionsIn(store: Store, from = 1, to = Number.MAX_SAFE_INTEGER): StoredSession[] {
  const latest = store.sql<StoredSession>(
    `SELECT session AS number, substr(session_title, 1, ${LIMITS.name}) AS title, substr(written_at, 1, 64) AS playedAt, id AS last FROM entries
     WHERE session BETWEEN ? AND ? AND live = 1 ORDER BY session DESC, id DESC LIMIT 1`,
  )
  const sessions: StoredSession[] = []
  for (let one = latest.get(from, to); one; one = latest.get(from, one.number - 1)) sessions.push(one)
  return sessions
}
