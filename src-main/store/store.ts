import type Database from 'better-sqlite3'
import { openAction, type OpenAction } from '../api/actions'
import { messageOf, Problem } from '../api/problem'
import { rulesId, world, type RulesId, type World } from '../rules/core/world'
import { ENTRY_COLUMNS, parseStored, toEntry, type Entry, type EntryRow } from './entries'
import type { Db } from './file'

export interface Origin {
  rules: RulesId
  name: string
  seed: string
}

/** Where the campaign stands. The revision and the count of dice streams drawn only ever rise. */
export interface Position {
  head: number
  revision: number
  draws: number
  open: OpenAction | null
}

/** One open campaign file. */
export class Store {
  private readonly statements = new Map<string, Database.Statement>()

  constructor(
    readonly path: string,
    readonly db: Db,
  ) {}

  /** Prepared once. Values are always bound, never written into the text. */
  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text)
    this.statements.set(text, statement)
    return statement as Database.Statement<unknown[], Row>
  }

  /** All or nothing. */
  write<Value>(work: () => Value): Value {
    try {
      return this.db.transaction(work).immediate()
    } catch (error) {
      if (error instanceof Problem) throw error
      throw new Problem(
        'cannot-write',
        `Nothing was changed: ${this.path} could not be written (${messageOf(error)}).`,
      )
    }
  }

  load(): Origin & Position {
    const row = this.sql<Origin & Omit<Position, 'open'> & { open: string | null }>(
      'SELECT rules, name, seed, head, revision, draws, open_action AS open FROM campaign',
    ).get()
    if (!row || !rulesId.safeParse(row.rules).success)
      throw new Problem('damaged', 'The campaign is damaged: its rule set cannot be read.')
    return { ...row, open: row.open === null ? null : parseStored(openAction, row.open, 'the open action') }
  }

  savePosition({ head, revision, draws, open }: Position): void {
    this.sql('UPDATE campaign SET head = ?, revision = ?, draws = ?, open_action = ?').run(
      head,
      revision,
      draws,
      open && JSON.stringify(open),
    )
  }

  append(entry: Omit<Entry, 'id' | 'live'>): Entry {
    const { lastInsertRowid } = this.sql(
      `INSERT INTO entries (parent, live, written_at, session, session_title, clock, fight, round, kind, title, action, answers, events)
       VALUES (:parent, 1, :writtenAt, :session, :sessionTitle, :clock, :fight, :round, :kind, :title, :action, :answers, :events)`,
    ).run({
      ...entry,
      action: JSON.stringify(entry.action),
      answers: JSON.stringify(entry.answers),
      events: JSON.stringify(entry.events),
    })
    return { ...entry, id: Number(lastInsertRowid), live: true }
  }

  setLive(id: number, live: boolean): void {
    this.sql('UPDATE entries SET live = ? WHERE id = ?').run(Number(live), id)
  }

  /** The newest entry made from this one: what Redo brings back. */
  latestChild(parent: number): Entry | null {
    const row = this.sql<EntryRow>(
      `SELECT ${ENTRY_COLUMNS} FROM entries WHERE parent = ? ORDER BY id DESC LIMIT 1`,
    ).get(parent)
    return row ? toEntry(row) : null
  }

  /** Live entries up to `last`, newest first. */
  latest(last: number, count: number): Entry[] {
    return this.sql<EntryRow>(
      `SELECT ${ENTRY_COLUMNS} FROM entries WHERE id <= ? AND live = 1 ORDER BY id DESC LIMIT ?`,
    )
      .all(last, count)
      .map(toEntry)
  }

  /** Live entries after one id and up to another, oldest first. Nothing can be written until it is read to its end. */
  *between(after: number, last: number): Generator<Entry> {
    const rows = this.sql<EntryRow>(
      `SELECT ${ENTRY_COLUMNS} FROM entries WHERE id > ? AND id <= ? AND live = 1 ORDER BY id`,
    )
    for (const row of rows.iterate(after, last)) yield toEntry(row)
  }

  saveSnapshot(entry: number, state: World): void {
    this.sql('INSERT OR REPLACE INTO snapshots VALUES (?, ?)').run(entry, JSON.stringify(state))
  }

  /** A snapshot serves only its descendants, so only one of a live entry will do. */
  snapshotBefore(last: number): { entry: number; world: World } | null {
    const row = this.sql<{ entry: number; world: string }>(
      'SELECT entry, world FROM snapshots JOIN entries ON id = entry WHERE entry <= ? AND live = 1 ORDER BY entry DESC LIMIT 1',
    ).get(last)
    return row
      ? { entry: row.entry, world: parseStored(world, row.world, `the snapshot of entry ${row.entry}`) }
      : null
  }

  close(): void {
    this.db.close()
  }
}
