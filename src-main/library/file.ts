import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { z } from 'zod'
import { damaged } from '../store/failure'
import { openFile, versionOf, writeNew } from '../store/file'
import { keepOldFormat } from '../store/migrate'
import { blankDatabase, type Db, type Format } from '../store/schema'

/** "WSLB" */
const LIBRARY_FILE = { noun: 'library', applicationId: 0x57534c42 }

/** An item stays, marked with the change that removed or replaced it, for as long as that can be taken back. */
const FIRST = `
  PRAGMA application_id = ${LIBRARY_FILE.applicationId};

  CREATE TABLE library (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    seed TEXT NOT NULL,
    revision INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE changes (id INTEGER PRIMARY KEY, title TEXT NOT NULL) STRICT;

  CREATE TABLE items (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    rules TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    summary TEXT NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER,
    checksum TEXT NOT NULL,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX items_by_name ON items (kind, rules, key, name, summary, removed) WHERE removed IS NULL;
`

/** A change that is taken back waits here, with the ids of the items that it removed, until another is made. */
const SECOND =
  'CREATE TABLE taken_back (id INTEGER PRIMARY KEY, title TEXT NOT NULL, removed TEXT NOT NULL) STRICT'

const FORMATS: readonly Format[] = [{ sql: FIRST }, { sql: SECOND }]

/** An older format is read as it is, and brought up to date by its first change. The caller holds the lock. */
export function upgradeLibrary(db: Db, path: string): void {
  if (versionOf(db) === FORMATS.length) return
  keepOldFormat(db, path, FORMATS, LIBRARY_FILE)
  db.transaction(() => {
    for (const { sql } of FORMATS.slice(versionOf(db))) db.exec(sql)
    db.pragma(`user_version = ${FORMATS.length}`)
  }).immediate()
}

function blankLibrary(): Db {
  const db = blankDatabase(FORMATS)
  db.prepare('INSERT INTO library VALUES (1, ?, 0)').run(randomUUID())
  return db
}

/** Until something is saved there is no file, and the library reads as an empty one. */
export function openLibrary(path: string): Db {
  return existsSync(path) ? openFile(path, FORMATS, LIBRARY_FILE) : blankLibrary()
}

/** The caller holds the lock. */
export function createLibrary(path: string): void {
  const blank = blankLibrary()
  try {
    writeNew(blank, path)
  } finally {
    blank.close()
  }
}

const identity = z.object({ seed: z.string(), revision: z.int().min(0) })

export function identityOf(db: Db): z.infer<typeof identity> {
  const { data } = identity.safeParse(db.prepare('SELECT seed, revision FROM library').get())
  if (!data) throw damaged('its count of changes cannot be read')
  return data
}
