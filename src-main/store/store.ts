import type Database from 'better-sqlite3'
import { z } from 'zod'
import { openAction, type OpenAction } from '../api/actions'
import { Problem } from '../api/problem'
import { world, rulesId } from '../rules/core/world/world'
import {
  bounded,
  ENTRY_COLUMNS,
  MOST_BYTES,
  parseStored,
  toEntry,
  toRow,
  toStored,
  type Entry,
  type EntryRow,
} from './entries'
import { damaged, hasCode, reading, writing } from './failure'
import { inMemory, openFile, versionOf, type Origin } from './file'
import { WriteGuard } from './write-guard'
import { migrate, upgradeFile } from './migrate'
import { RecentWrites } from './recent-writes'
import { FORMATS, type Db, type Format } from './schema'
import { Snapshots } from './snapshots'

export type { Origin } from './file'

/** Where the campaign stands. The revision and the count of dice streams drawn only ever rise. */
export interface Position {
  head: number
  revision: number
  draws: number
  open: OpenAction | null
}

interface Opening {
  formats?: readonly Format[]
  /** The last step of a migration. By throwing, it leaves the file as it was. */
  prove?(migrated: Store): void
  /** The file is itself a private copy, so a migration keeps no other. */
  disposable?: boolean
}

const counter = z
  .int()
  .min(0)
  .max(2 ** 52)
const campaignRow = z.object({
  rules: rulesId,
  name: z.string(),
  seed: z.string(),
  head: counter,
  revision: counter,
  draws: counter,
  open: z.unknown(),
  rulings: z.unknown(),
})

/** One open campaign file. Anyone may read it; the first write makes this its only writer until it is closed. */
export class Store {
  readonly snapshots = new Snapshots(this)
  private readonly statements = new Map<string, Database.Statement>()
  private recent: RecentWrites | undefined
  private readonly guard: WriteGuard
  private readonly transaction: Database.Transaction<(work: () => unknown) => unknown>

  /** With `unwritable`, `db` is a copy in memory, and every write is refused for that reason. */
  private constructor(
    readonly path: string,
    readonly db: Db,
    private readonly unwritable?: Problem,
  ) {
    this.guard = new WriteGuard(path, db)
    this.transaction = db.transaction((work) => work())
  }

  /** An older format is brought up to date: in the file, or in memory only if the file cannot be written. */
  static open(path: string, { formats = FORMATS, prove, disposable }: Opening = {}): Store {
    const upgrade = (db: Db): void => migrate(db, formats, () => prove?.(new Store(path, db)))
    return reading(path, () => {
      const db = openFile(path, formats)
      try {
        if (versionOf(db) < formats.length) {
          if (disposable) upgrade(db)
          else upgradeFile(db, path, formats, upgrade)
        }
        return new Store(path, db)
      } catch (error) {
        try {
          if (!hasCode(error, 'cannot-write', 'in-use')) throw error
          const copy = inMemory(db)
          upgrade(copy)
          return new Store(path, copy, error)
        } finally {
          db.close()
        }
      }
    })
  }

  /** The campaign at this instant, to read at length while others go on writing. */
  frozen(): Store {
    return new Store(
      this.path,
      inMemory(this.db),
      new Problem('cannot-write', 'This copy is only for reading.'),
    )
  }

  /** Prepared once. Values are always bound, never written into the text. */
  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text)
    this.statements.set(text, statement)
    return statement as Database.Statement<unknown[], Row>
  }

  /** Becomes the only writer, or says why it cannot. */
  claim(): void {
    if (this.unwritable) throw this.unwritable
    writing(this.path, () => this.guard.claim())
  }

  /** Throws if the file on disk is no longer the campaign that was loaded. */
  verify(): void {
    reading(this.path, () => {
      if (!this.guard.look()) return
      this.guard.compare()
      this.guard.accept(this.guard.mark())
    })
  }

  /** Whether the file is still there, but holds something other than this campaign as it was last seen. */
  isOverwritten(): boolean {
    try {
      this.verify()
      return false
    } catch (error) {
      return hasCode(error, 'file-changed', 'damaged')
    }
  }

  /** Whether the very file that was opened is still there, as it was last seen. */
  isAsLeft(): boolean {
    try {
      this.verify()
      return true
    } catch {
      return false
    }
  }

  keepRecentWrites(onWrite: () => void): RecentWrites {
    return (this.recent = new RecentWrites(this.db, onWrite))
  }

  /** Sees one state of the file throughout. */
  read<Value>(work: () => Value): Value {
    return reading(this.path, () => this.transaction.deferred(work) as Value)
  }

  /** All or nothing. */
  write<Value>(work: () => Value): Value {
    return writing(this.path, () => {
      if (this.db.inTransaction) return this.transaction(work) as Value
      this.guard.look()
      this.claim()
      const [value, mark, committed] = this.transaction.immediate(() => {
        this.guard.compare()
        return [this.guard.undisturbed(work), this.guard.mark(), this.recent?.gather()]
      }) as [Value, unknown, (() => void) | undefined]
      this.guard.accept(mark)
      committed?.()
      return value
    })
  }

  load(): Origin & Position {
    const { data: row } = campaignRow.safeParse(
      this.sql(
        `SELECT ${bounded('rules')} AS rules, ${bounded('name')} AS name, ${bounded('seed')} AS seed, head, revision, draws,
         ${bounded('open_action', MOST_BYTES)} AS open, ${bounded('rulings', MOST_BYTES)} AS rulings FROM campaign`,
      ).get(),
    )
    if (!row) throw damaged('its rule set, name or place in the journal cannot be read')
    this.guard.accept(this.guard.mark())
    return {
      ...row,
      rulings: parseStored(world.shape.rulings, row.rulings, 'its first settings'),
      open: row.open === null ? null : parseStored(openAction, row.open, 'the open question'),
    }
  }

  savePosition({ head, revision, draws, open }: Position): void {
    this.sql('UPDATE campaign SET head = ?, revision = ?, draws = ?, open_action = ?').run(
      head,
      revision,
      draws,
      open && toStored(openAction, open),
    )
  }

  append(entry: Omit<Entry, 'id' | 'live'>): Entry {
    const last = this.sql<{ id: number | null }>('SELECT max(id) AS id FROM entries').get()?.id ?? 0
    const appended = { ...entry, id: last + 1, live: true }
    this.sql(
      `INSERT INTO entries (id, parent, live, undo_to, original, mark, written_at, session, session_title, clock, fight, round,
         kind, title, action, answers, events, checksum)
       VALUES (:id, :parent, :live, :undoTo, :original, :mark, :writtenAt, :session, :sessionTitle, :clock, :fight, :round,
         :kind, :title, :action, :answers, :events, :checksum)`,
    ).run(toRow(appended))
    return appended
  }

  setLive(id: number, live: boolean): void {
    this.sql('UPDATE entries SET live = ? WHERE id = ?').run(Number(live), id)
  }

  has(id: number): boolean {
    return this.sql('SELECT 1 FROM entries WHERE id = ?').get(id) !== undefined
  }

  parentOf(id: number): number {
    const link = this.sql<{ parent: number }>('SELECT parent FROM entries WHERE id = ?').get(id)
    if (!link) throw damaged(`journal entry ${id} is missing`)
    if (link.parent >= id) throw damaged(`its journal is out of order at entry ${id}`)
    return link.parent
  }

  entry(id: number): Entry {
    const row = this.sql<EntryRow>(`SELECT ${ENTRY_COLUMNS} FROM entries WHERE id = ?`).get(id)
    if (!row) throw damaged(`journal entry ${id} is missing`)
    return toEntry(row)
  }

  /** The newest entry made from this one: what Redo brings back. */
  latestChild(head: number): Entry | null {
    const child = this.sql<{ id: number }>(
      'SELECT id FROM entries WHERE undo_to = ? ORDER BY id DESC LIMIT 1',
    ).get(head)
    return child ? this.entry(child.id) : null
  }

  /** A live entry's id and those of its forebears, newest first. Following parents passes over any number of undone entries. */
  *lineage(last: number): Generator<number> {
    const links = this.sql<{ parent: number; live: number }>('SELECT parent, live FROM entries WHERE id = ?')
    for (let id = last; id !== 0;) {
      const link = links.get(id)
      if (!link) throw damaged(`journal entry ${id} is missing`)
      if (link.live !== 1 || link.parent >= id) throw damaged(`its journal is out of order at entry ${id}`)
      yield id
      id = link.parent
    }
  }

  /** Live entries up to `last`, newest first. */
  latest(last: number, count: number): Entry[] {
    const newest = this.sql<{ id: number }>(
      'SELECT id FROM entries WHERE id <= ? AND live = 1 ORDER BY id DESC LIMIT 1',
    ).get(last)
    const entries: Entry[] = []
    for (const id of this.lineage(newest?.id ?? 0)) {
      if (entries.length >= count) break
      entries.push(this.entry(id))
    }
    return entries
  }

  /** Live entries after one id and up to another, oldest first. Nothing can be written until it is read to its end. */
  *between(after: number, last: number): Generator<Entry> {
    const rows = this.sql<EntryRow>(
      `SELECT ${ENTRY_COLUMNS} FROM entries WHERE id > ? AND id <= ? AND live = 1 ORDER BY id`,
    )
    for (const row of rows.iterate(after, last)) yield toEntry(row)
  }

  close(): void {
    this.db.close()
    this.guard.close()
  }
}
