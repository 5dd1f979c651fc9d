import Database from 'better-sqlite3'
import { accessSync, constants, statSync, type Stats } from 'node:fs'
import { Problem } from '../api/problem'
import { lock } from './lock'
import type { Db } from './schema'

/** Tells apart any two states of a campaign, even of two copies that have each gone their own way. */
const MARK = `SELECT json_array(substr(seed, 1, 64), revision, (SELECT substr(written_at, 1, 64) FROM entries WHERE id = head)) FROM campaign`

const differ = (one: Stats, other: Stats): boolean => one.mtimeMs !== other.mtimeMs || one.size !== other.size

/** Lets a write through only to the very file that was opened, as it was last seen, by its only writer. */
export class WriteGuard {
  private seen: Stats
  private release: (() => void) | null = null
  private known: unknown
  readonly mark: () => unknown

  constructor(
    private readonly path: string,
    private readonly db: Db,
  ) {
    this.seen = statSync(path)
    const statement = db.prepare(MARK).pluck()
    this.mark = () => statement.get()
  }

  claim(): void {
    if (this.release) return
    accessSync(this.path, constants.W_OK)
    this.release = lock(this.path)
    // A SQLite browser may have left it in WAL mode.
    this.db.pragma('journal_mode = DELETE')
    this.db.pragma('cache_spill = OFF')
  }

  /** Throws if the file is gone. True if something has written to it or touched it since the last look. */
  look(): boolean {
    const now = this.present()
    // A sync tool can set the time of modification, but not that of the change.
    const touched = differ(now, this.seen) || now.ctimeMs !== this.seen.ctimeMs
    // SQLite trusts its cache while a counter in the header is the same, as it may be in a copy pasted over the file.
    if (touched) this.db.pragma('shrink_memory')
    return touched
  }

  compare(): void {
    try {
      if (this.mark() === this.known) return
    } catch (error) {
      // What is there now has no such table: a sync tool may have emptied the file to write it again.
      if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_ERROR') throw error
    }
    throw this.changed()
  }

  /** For the work of a transaction, which can be long. SQLite writes nothing before the commit, so any change is another's. */
  undisturbed<Value>(work: () => Value): Value {
    const before = this.present()
    const value = work()
    if (differ(this.present(), before)) throw this.changed()
    return value
  }

  /** Takes the campaign as it now stands for the one in memory. */
  accept(mark: unknown): void {
    this.known = mark
    const now = statSync(this.path, { throwIfNoEntry: false })
    if (now?.ino === this.seen.ino) this.seen = now
  }

  close(): void {
    this.release?.()
    this.release = null
  }

  private present(): Stats {
    const now = statSync(this.path, { throwIfNoEntry: false })
    if (now?.ino === this.seen.ino && now.dev === this.seen.dev) return now
    const what = now ? 'replaced by another file' : 'moved, renamed or deleted'
    throw new Problem('file-gone', `${this.path} has been ${what}, so nothing more can be saved to it.`)
  }

  private changed(): Problem {
    return new Problem('file-changed', `${this.path} was changed by another program, so that was not saved.`)
  }
}
