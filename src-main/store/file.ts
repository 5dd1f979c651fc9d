import Database from 'better-sqlite3'
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { RulesId, World } from '../rules/core/world/world'
import { damaged, explain } from './failure'
import { CAMPAIGN_FILE, checkHeader } from './header'
import { whileLocked } from './lock'
import { discard, partialOf, putInPlace, refuseExisting } from './atomic-file'
import { blankDatabase, checkSchema, FORMATS, type Db, type Format } from './schema'

export interface Origin {
  rules: RulesId
  name: string
  seed: string
  /** The settings that it begins with: those of the release that it was first played in. */
  rulings: World['rulings']
}

/** How long a write waits for a reader, and a reader for a write. */
const PATIENCE_MS = 3_000

/** The rollback journal, not WAL: people copy the file while it is open. */
const SETTINGS = ['trusted_schema = OFF', 'cell_size_check = ON', 'synchronous = EXTRA', 'fullfsync = ON']

function configure(db: Db): Db {
  for (const setting of SETTINGS) db.pragma(setting)
  return db
}

export function versionOf(db: Db): number {
  return db.pragma('user_version', { simple: true }) as number
}

/** Gives a database in memory a file, whole or not at all. The caller holds the lock. */
export function writeNew(db: Db, path: string): void {
  try {
    writeFileSync(partialOf(path), db.serialize())
    refuseExisting(path)
    putInPlace(partialOf(path), path)
  } finally {
    discard(partialOf(path))
  }
}

export function createFile(path: string, origin: Omit<Origin, 'rulings'>): void {
  const blank = blankDatabase(FORMATS)
  try {
    blank
      .prepare('INSERT INTO campaign VALUES (1, :rules, :name, :seed, 0, 0, 0, NULL, json_object())')
      .run(origin)
    refuseExisting(path)
    whileLocked(path, () => writeNew(blank, path))
  } catch (error) {
    throw explain(error, path, 'cannot-create', `Cannot create ${path}`)
  } finally {
    blank.close()
  }
}

/** Opens a file of any known format. SQLite opens one that cannot be written for reading only. */
export function openFile(path: string, formats: readonly Format[], kind = CAMPAIGN_FILE): Db {
  checkHeader(path, formats.length, kind)
  const db = new Database(resolve(path), { fileMustExist: true, timeout: PATIENCE_MS })
  try {
    configure(db).transaction(() => checkSchema(db, formats.slice(0, versionOf(db))))()
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** The whole file at one instant, to work on without holding up a writer. */
export function inMemory(db: Db): Db {
  const bytes = db.serialize()
  // The header's two journal-mode bytes: a database in memory cannot be in WAL mode.
  return configure(new Database(bytes.fill(1, 18, 20)))
}

export function checkIntegrity(db: Db): void {
  const verdict = String(db.pragma('integrity_check(1)', { simple: true }))
  if (verdict !== 'ok') throw damaged(`part of it cannot be read (${verdict.split('\n').at(-1)})`)
}
