import Database from 'better-sqlite3'
import { isDeepStrictEqual } from 'node:util'
import type { Entry } from './entries'
import type { Db } from './schema'

type LastAction = Pick<Entry, 'session' | 'clock' | 'title' | 'writtenAt'>

/** For one of our own backups, in any format. Null if it cannot be read. */
function peek<Value>(path: string, read: (db: Db) => Value | undefined): Value | null {
  let db: Db | undefined
  try {
    db = new Database(path, { readonly: true })
    return read(db) ?? null
  } catch {
    return null
  } finally {
    db?.close()
  }
}

/** Null if the backup has none or cannot be read. */
export function lastAction(path: string): LastAction | null {
  return peek(path, (db) =>
    db
      .prepare<[], LastAction>(
        'SELECT session, clock, title, written_at AS writtenAt FROM campaign JOIN entries ON id = head',
      )
      .get(),
  )
}

/** Many, as a correction's entries bear the times of those that they stand for. */
const COMPARED = 600
const LAST_WRITTEN = `SELECT id, written_at, title FROM entries WHERE id <= ? ORDER BY id DESC LIMIT ${COMPARED}`

/** Entries are only ever added, so a file that grew from the backup has its last ones, undone or not. */
export function lacksEntriesOf(file: Db, backup: string): boolean {
  const written = peek(backup, (db) =>
    db.prepare<[number], { id: number }>(LAST_WRITTEN).all(Number.MAX_SAFE_INTEGER),
  )
  return !!written?.[0] && !isDeepStrictEqual(file.prepare(LAST_WRITTEN).all(written[0].id), written)
}
