import type { Change, Changed, ItemRef } from '../api/library'
import { Problem } from '../api/problem'
import { nameKey } from '../rules/core/basics/words'
import { versionOf } from '../store/file'
import type { Db } from '../store/schema'
import { itemsText, KINDS } from './kinds'
import type { Row } from './rows'

const MOST_ITEMS = 20_000
/** How many changes can be taken back. */
const KEPT = 20

export type Done = Omit<Changed, 'warnings'>

export const THE_ITEM = 'kind = :kind AND rules = :rules AND key = :key AND removed IS NULL'

export function keyOf({ kind, rules, name }: ItemRef): Pick<Row, 'kind' | 'rules' | 'key'> {
  return { kind, rules, key: nameKey(name) }
}

export function noSuchItem({ kind, name }: ItemRef): Problem {
  return new Problem('no-item', `The library has no ${KINDS[kind].noun} called "${name}".`)
}

export function lastChange(db: Db): Change | null {
  return db.prepare<[], Change>('SELECT id, title FROM changes ORDER BY id DESC LIMIT 1').get() ?? null
}

/** The change that Redo would make again. Format 1 kept none. */
export function lastTakenBack(db: Db): Change | null {
  if (versionOf(db) < 2) return null
  return db.prepare<[], Change>('SELECT id, title FROM taken_back ORDER BY id LIMIT 1').get() ?? null
}

function nextRevision(db: Db): number {
  return db.prepare('UPDATE library SET revision = revision + 1 RETURNING revision').pluck().get() as number
}

function record(db: Db, title: string): Change {
  const change = { id: nextRevision(db), title }
  db.prepare('INSERT INTO changes VALUES (:id, :title)').run(change)
  db.exec(`
    DELETE FROM items WHERE added IN (SELECT id FROM taken_back);
    DELETE FROM taken_back;
    DELETE FROM changes WHERE id NOT IN (SELECT id FROM changes ORDER BY id DESC LIMIT ${KEPT});
    DELETE FROM items WHERE removed < (SELECT min(id) FROM changes)`)
  return change
}

function markRemoved(db: Db, refs: readonly ItemRef[], change: Change): number {
  const mark = db.prepare(`UPDATE items SET removed = :change WHERE ${THE_ITEM}`)
  return refs.filter((ref) => mark.run({ ...keyOf(ref), change: change.id }).changes > 0).length
}

/** Each row takes the place of its namesake. `replacing` goes too, which is how an item is renamed. */
export function saveRows(db: Db, rows: Row[], replacing: ItemRef[]): Done {
  const stored = db.prepare(`SELECT data FROM items WHERE ${THE_ITEM}`).pluck()
  const fresh = rows.filter((row) => stored.get(keyOf(row)) !== row.data)
  const unchanged = rows.length - fresh.length
  if (fresh.length === 0)
    return { change: null, text: `The library already has ${itemsText(rows) || 'all of that'}.` }

  const change = record(db, `Saved ${itemsText(fresh)}`)
  const replaced = markRemoved(db, fresh, change)
  markRemoved(db, replacing, change)
  const insert = db.prepare(
    `INSERT INTO items (kind, rules, key, name, summary, added, checksum, data)
     VALUES (:kind, :rules, :key, :name, :summary, :added, :checksum, :data)`,
  )
  for (const row of fresh) insert.run({ ...row, added: change.id })
  const total = db.prepare('SELECT count(*) FROM items WHERE removed IS NULL').pluck().get() as number
  if (total > MOST_ITEMS)
    throw new Problem(
      'too-many',
      `The library holds at most ${MOST_ITEMS} items, and this would make ${total}.`,
    )
  const earlier = fresh.length === 1 ? 'the earlier one' : `${replaced} of the same name`
  const text = `${change.title} to the library${replaced > 0 ? `, in place of ${earlier}` : ''}.`
  return { change: change.id, text: unchanged > 0 ? `${text} It already had ${unchanged} more.` : text }
}

export function removeItems(db: Db, refs: ItemRef[]): Done {
  const stored = db.prepare(`SELECT 1 FROM items WHERE ${THE_ITEM}`)
  const missing = refs.find((ref) => !stored.get(keyOf(ref)))
  if (missing) throw noSuchItem(missing)
  const change = record(db, `Removed ${itemsText(refs)}`)
  markRemoved(db, refs, change)
  return { change: change.id, text: `${change.title} from the library.` }
}

/** With `expected`, refuses if another window or command has made a later change. */
export function takeBack(db: Db, expected?: number): Done {
  const change = lastChange(db)
  if (!change) throw new Problem('nothing-to-undo', 'The library has no change to take back.')
  if (expected !== undefined && expected !== change.id)
    throw new Problem('stale', 'The library has changed since, so nothing was taken back.')
  db.prepare(
    'INSERT INTO taken_back SELECT :id, :title, json_group_array(id) FROM items WHERE removed = :id',
  ).run(change)
  db.prepare('UPDATE items SET removed = NULL WHERE removed = ?').run(change.id)
  db.prepare('UPDATE items SET removed = added WHERE added = ?').run(change.id)
  db.prepare('DELETE FROM changes WHERE id = ?').run(change.id)
  nextRevision(db)
  return { change: null, text: `Undone: ${change.title}.` }
}

export function makeAgain(db: Db, expected?: number): Done {
  const change = lastTakenBack(db)
  if (!change) throw new Problem('nothing-to-redo', 'The library has no change to redo.')
  if (expected !== undefined && expected !== change.id)
    throw new Problem('stale', 'The library has changed since, so nothing was redone.')
  db.prepare('UPDATE items SET removed = NULL WHERE added = ?').run(change.id)
  db.prepare(
    `UPDATE items SET removed = :id
     WHERE id IN (SELECT value FROM taken_back, json_each(taken_back.removed) WHERE taken_back.id = :id)`,
  ).run(change)
  db.prepare('DELETE FROM taken_back WHERE id = ?').run(change.id)
  db.prepare('INSERT INTO changes VALUES (:id, :title)').run(change)
  nextRevision(db)
  return { change: change.id, text: `Redone: ${change.title}.` }
}
