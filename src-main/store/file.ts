import Database from 'better-sqlite3'
import { closeSync, openSync, rmSync } from 'node:fs'
import { messageOf, Problem } from '../api/problem'
import type { RulesId } from '../rules/core/world'
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from './schema'

export type Db = Database.Database

/** The rollback journal, not WAL: people copy the file while it is open. */
function configure(db: Db): void {
  for (const setting of ['trusted_schema = OFF', 'synchronous = EXTRA', 'fullfsync = ON']) db.pragma(setting)
}

export function createFile(path: string, origin: { rules: RulesId; name: string; seed: string }): Db {
  try {
    closeSync(openSync(path, 'wx'))
  } catch (error) {
    throw new Problem('cannot-create', `Cannot create ${path}: ${messageOf(error)}`)
  }
  const db = new Database(path)
  try {
    configure(db)
    db.transaction(() => {
      db.pragma(`application_id = ${APPLICATION_ID}`)
      db.pragma(`user_version = ${FORMAT_VERSION}`)
      db.exec(SCHEMA)
      db.prepare('INSERT INTO campaign VALUES (1, :rules, :name, :seed, 0, 0, 0, NULL)').run(origin)
    })()
    return db
  } catch (error) {
    db.close()
    rmSync(path)
    throw new Problem('cannot-create', `Cannot create ${path}: ${messageOf(error)}`)
  }
}

export function openFile(path: string): Db {
  let db: Db | undefined
  try {
    db = new Database(path, { fileMustExist: true })
    configure(db)
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw new Error('it is not a Wildsurge campaign')
    if (db.pragma('user_version', { simple: true }) !== FORMAT_VERSION)
      throw new Error('it was saved by a newer Wildsurge')
    return db
  } catch (error) {
    db?.close()
    throw new Problem('cannot-open', `Cannot open ${path}: ${messageOf(error)}.`)
  }
}
