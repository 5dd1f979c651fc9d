import { z } from 'zod'
import { rulesId, type RulesId } from '../rules/core/world/world'
import { checksumOf } from './checksum'
import { bounded, ENTRY_COLUMNS, MOST_BYTES, parseStored, toEntry, type EntryRow } from './entries'
import { damaged, writing } from './failure'
import { checkIntegrity, openFile, versionOf } from './file'
import type { FileKind } from './header'
import { whileLocked } from './lock'
import { discard, partialOf, putInPlace, unusedPath } from './atomic-file'
import type { Db, Format } from './schema'

const stored = z.record(z.string(), z.unknown())
const storedList = z.array(stored)

/** One at a time, and with no query left running, so that each can be written back. */
function* rowsOf(db: Db): Generator<EntryRow> {
  const next = db.prepare<[number], EntryRow>(
    `SELECT ${ENTRY_COLUMNS} FROM entries WHERE id > ? ORDER BY id LIMIT 1`,
  )
  for (let row = next.get(0); row; row = next.get(row.id)) yield row
}

function rewriteEntries(db: Db, rules: RulesId, { event, action, story }: Format): void {
  const retell = story?.()
  const write = db.prepare('UPDATE entries SET action = ?, answers = ?, events = ? WHERE id = ?')
  for (const row of rowsOf(db)) {
    const what = `journal entry ${row.id}`
    const old = {
      action: parseStored(stored, row.action, what),
      answers: parseStored(storedList, row.answers, what),
    }
    const done = action?.(old, rules) ?? old
    const events = parseStored(storedList, row.events, what).flatMap(
      (one) => event?.(one, rules, old.action) ?? [one],
    )
    const told = retell?.(row, events) ?? events
    write.run(JSON.stringify(done.action), JSON.stringify(done.answers), JSON.stringify(told), row.id)
  }
}

function rewriteQuestion(db: Db, rules: RulesId, { action }: Format): void {
  const open = db
    .prepare(`SELECT ${bounded('open_action', MOST_BYTES)} FROM campaign`)
    .pluck()
    .get()
  if (open === null || !action) return
  const upgraded = action(parseStored(stored, open, 'the open question'), rules)
  db.prepare('UPDATE campaign SET open_action = ?').run(JSON.stringify(upgraded))
}

/** Gives each entry the checksum of what it now holds. Throws for one that does not read in the present format. */
export function sealEntries(db: Db): void {
  const write = db.prepare('UPDATE entries SET checksum = ? WHERE id = ?')
  for (const row of rowsOf(db)) {
    const checksum = checksumOf(row)
    toEntry({ ...row, checksum })
    write.run(checksum, row.id)
  }
}

/** One transaction, which commits only if every entry reads in the new format and `prove` passes. */
export function migrate(db: Db, formats: readonly Format[], prove: () => void): void {
  db.transaction(() => {
    const { data: rules } = rulesId.safeParse(
      db
        .prepare(`SELECT ${bounded('rules')} FROM campaign`)
        .pluck()
        .get(),
    )
    if (!rules) throw damaged('its rule set cannot be read')
    for (const step of formats.slice(versionOf(db))) {
      db.exec(step.sql)
      rewriteEntries(db, rules, step)
      rewriteQuestion(db, rules, step)
    }
    db.exec(`DELETE FROM snapshots; INSERT INTO entry_words (entry_words) VALUES ('delete-all')`)
    db.pragma(`user_version = ${formats.length}`)
    sealEntries(db)
    prove()
  }).immediate()
}

/** Beside the file, where the earlier Wildsurge can still open it. */
export function keepOldFormat(db: Db, path: string, formats: readonly Format[], kind?: FileKind): string {
  const partial = partialOf(path)
  try {
    discard(partial)
    db.prepare('VACUUM INTO ?').run(partial)
    const copy = openFile(partial, formats, kind)
    try {
      checkIntegrity(copy)
    } finally {
      copy.close()
    }
    const kept = unusedPath(path, `format ${versionOf(db)}`)
    putInPlace(partial, kept)
    return kept
  } finally {
    discard(partial)
  }
}

export function upgradeFile(
  db: Db,
  path: string,
  formats: readonly Format[],
  upgrade: (db: Db) => void,
): void {
  writing(path, () =>
    whileLocked(path, () => {
      const kept = keepOldFormat(db, path, formats)
      try {
        upgrade(db)
      } catch (error) {
        // The file is as it was, and each further try would leave one more copy of it.
        discard(kept)
        throw error
      }
    }),
  )
}
