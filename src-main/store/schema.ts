/** "WSRG" */
export const APPLICATION_ID = 0x57535247
export const FORMAT_VERSION = 1

export const SCHEMA = `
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
    world TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pins (entry INTEGER PRIMARY KEY) STRICT;

  CREATE VIRTUAL TABLE entry_words USING fts5(
    words, who, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2'
  );
`
