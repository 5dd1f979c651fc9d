import Database from 'better-sqlite3'
import type { RulesId } from '../rules/core/world/world'
import { damaged } from './failure'
import { FORMAT_2 } from './format-2'
import { FORMAT_3 } from './format-3'

export type Db = Database.Database

/** "WSRG" */
export const APPLICATION_ID = 0x57535247

/** JSON from a file of an earlier format, which no schema of today describes. */
export type Stored = Record<string, unknown>

/** One version of the file, as the step from the version before it. */
export interface Format {
  sql: string
  /** Turns one event as the earlier version wrote it into the events that stand for it in this one. */
  event?(old: Stored, rules: RulesId, action: Stored): Stored[]
  /** Makes a rewriter for one file. It is given each entry's events in turn, oldest first, after `event`. */
  story?(): (entry: { id: number; parent: number }, events: Stored[]) => Stored[]
  /** Turns an `action` and its `answers`, of an entry or of the open question, into this version's. */
  action?(old: Stored, rules: RulesId): Stored
}

const FIRST = `
  CREATE TABLE campaign (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    seed TEXT NOT NULL,
    head INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    open_action TEXT
  ) STRICT;

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL CHECK (parent < id),
    live INTEGER NOT NULL,
    written_at TEXT NOT NULL,
    session INTEGER NOT NULL,
    session_title TEXT NOT NULL,
    clock INTEGER NOT NULL,
    fight TEXT,
    round INTEGER,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    action TEXT NOT NULL,
    answers TEXT NOT NULL,
    events TEXT NOT NULL
  ) STRICT;
  CREATE INDEX entries_by_parent ON entries (parent);
  CREATE INDEX entries_by_session ON entries (session, id);

  CREATE TABLE snapshots (
    entry INTEGER PRIMARY KEY,
    world BLOB NOT NULL
  ) STRICT;

  CREATE TABLE pins (entry INTEGER PRIMARY KEY) STRICT;

  CREATE VIRTUAL TABLE entry_words USING fts5(
    words, who, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2'
  );
`

/** Format N is the first N of these. A released one is never edited: a change is a new step at the end. */
export const FORMATS: readonly Format[] = [{ sql: FIRST }, FORMAT_2, FORMAT_3]

export function blankDatabase(formats: readonly Format[]): Db {
  const db = new Database(':memory:')
  db.pragma(`application_id = ${APPLICATION_ID}`)
  db.pragma(`user_version = ${formats.length}`)
  for (const { sql } of formats) db.exec(sql)
  return db
}

/** Statistics are left out: any SQLite browser may add them, and they run nothing. */
function partsOf(db: Db): Map<string, string> {
  const rows = db
    .prepare<[], { type: string; name: string; sql: string | null }>(
      `SELECT type, name, sql FROM sqlite_schema WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat[1-4]')`,
    )
    .all()
  return new Map(
    rows.map(({ type, name, sql }) => [
      `${type} "${String(name).slice(0, 60)}"`,
      String(sql).replace(/\s+/g, ' '),
    ]),
  )
}

/** A trigger or a view would run somebody else's SQL, so a file must hold exactly what its format does. */
export function checkSchema(db: Db, formats: readonly Format[]): void {
  const blank = blankDatabase(formats)
  const expected = partsOf(blank)
  blank.close()
  const found = partsOf(db)
  for (const [part, sql] of found) {
    if (!expected.has(part)) throw damaged(`it holds the ${part}, which Wildsurge did not put there`)
    if (expected.get(part) !== sql) throw damaged(`its ${part} has been altered`)
  }
  for (const part of expected.keys()) if (!found.has(part)) throw damaged(`its ${part} is missing`)
}
