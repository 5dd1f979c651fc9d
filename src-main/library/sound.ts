import { Problem } from '../api/problem'
import { reading } from '../store/failure'
import type { Db } from '../store/schema'
import { openLibrary } from './file'
import type { Item } from './kinds'
import { isIntact, ROW_COLUMNS, toItem, type Row } from './rows'

export function readLibrary<Value>(path: string, work: (db: Db) => Value): Value {
  return reading(path, () => {
    const db = openLibrary(path)
    try {
      return work(db)
    } finally {
      db.close()
    }
  })
}

/** Null if the file cannot be read. */
export function readIfAble<Value>(path: string, work: (db: Db) => Value): Value | null {
  try {
    return readLibrary(path, work)
  } catch (error) {
    if (error instanceof Problem) return null
    throw error
  }
}

/** A row whose kind is spoilt may have been a spell. */
export function spellsIn(db: Db): { sound: Item<'spells'>[]; damaged: Row[] } {
  const rows = db
    .prepare<[], Row<'spells'>>(
      `SELECT ${ROW_COLUMNS} FROM items NOT INDEXED
       WHERE kind NOT IN ('creatures', 'fights', 'tables', 'afflictions', 'features') AND removed IS NULL ORDER BY key, rules`,
    )
    .all()
  const { sound = [], damaged = [] } = Object.groupBy(rows, (row) => (isIntact(row) ? 'sound' : 'damaged'))
  return { sound: sound.map(toItem), damaged }
}

/** What is still as it was saved, of all that was added after a revision. */
export function intactRowsSince(db: Db, revision: number): Row[] {
  return db
    .prepare<[number], Row>(`SELECT ${ROW_COLUMNS} FROM items WHERE added > ? AND removed IS NULL`)
    .all(revision)
    .filter(isIntact)
}
