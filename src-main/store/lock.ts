import Database from 'better-sqlite3'
import { existsSync, realpathSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Problem } from '../api/problem'

/**
 * One name for a file however it is reached, whether or not it exists. Only the native call puts right its case, a
 * short name such as CAMPAI~1 or a substituted drive.
 */
export function truePath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(truePath(dirname(path)), basename(path))
}

/**
 * The right to write to a campaign; gives back the way to let go. It is the system's lock on an empty file beside the
 * campaign, so it ends with the process, and the campaign itself can still be read and copied.
 */
export function lock(path: string): () => void {
  const lockPath = `${truePath(path)}-lock`
  // Throws for a missing folder with the system's code, which better-sqlite3 would not give.
  realpathSync(dirname(lockPath))
  const db = new Database(lockPath, { timeout: 0 })
  try {
    db.pragma('journal_mode = MEMORY')
    db.exec('BEGIN EXCLUSIVE')
  } catch (error) {
    db.close()
    if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_BUSY') throw error
    throw new Problem(
      'in-use',
      `${path} is in use by another Wildsurge window or command. Close it there first. Nothing was changed.`,
    )
  }
  return () => {
    db.close()
    try {
      rmSync(lockPath)
    } catch {
      // Left behind, it is only an empty file.
    }
  }
}

export function whileLocked<Value>(path: string, work: () => Value): Value {
  const release = lock(path)
  try {
    return work()
  } finally {
    release()
  }
}
