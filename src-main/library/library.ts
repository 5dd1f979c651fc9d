import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Change, Changed, ItemKind, ItemRef, Listing } from '../api/library'
import { messageOf, Problem } from '../api/problem'
import { Backups } from '../campaign/backups/backups'
import { setAside } from '../campaign/backups/restore'
import type { RulesId } from '../rules/core/world/world'
import { discard, putInPlace } from '../store/atomic-file'
import type { Backup } from '../store/backup-folder'
import { hasCode, reading, writing } from '../store/failure'
import { lock } from '../store/lock'
import type { Db } from '../store/schema'
import { keyOf, lastChange, removeItems, saveRows, takeBack, THE_ITEM, type Done } from './changes'
import { checkFile, isDamage } from './check'
import { createLibrary, identityOf, openLibrary } from './file'
import type { Contents, Item } from './kinds'
import { ROW_COLUMNS, toItem, toRows, type Row } from './rows'

/** How long a change waits for another window's or command's. */
const PATIENCE_MS = 30_000
const TRY_EVERY_MS = 50

/**
 * What the GM keeps for all campaigns. Nothing is held open or remembered between calls, so the window and the
 * command line see each other's changes at once.
 */
export class Library {
  readonly path: string
  private readonly backups: Backups

  constructor(readonly dataFolder: string) {
    this.path = join(dataFolder, 'Library.sqlite')
    this.backups = new Backups(join(dataFolder, 'Backups'), checkFile)
  }

  /** By name, without reading the items themselves. */
  list(kind: ItemKind, rules: RulesId): Listing[] {
    return this.read((db) =>
      db
        .prepare<[string, string], Listing>(
          'SELECT kind, rules, name, summary FROM items WHERE kind = ? AND rules = ? AND removed IS NULL ORDER BY key',
        )
        .all(kind, rules),
    )
  }

  find<Kind extends ItemKind>(ref: ItemRef & { kind: Kind }): Item<Kind> | null {
    return this.read((db) => {
      const row = db
        .prepare<object, Row<Kind>>(`SELECT ${ROW_COLUMNS} FROM items WHERE ${THE_ITEM}`)
        .get(keyOf(ref))
      return row ? toItem(row) : null
    })
  }

  /** Of both rule sets. */
  all<Kind extends ItemKind>(kind: Kind): Item<Kind>[] {
    return this.read((db) =>
      db
        .prepare<[string], Row<Kind>>(
          `SELECT ${ROW_COLUMNS} FROM items WHERE kind = ? AND removed IS NULL ORDER BY key, rules`,
        )
        .all(kind)
        .map(toItem),
    )
  }

  lastChange(): Change | null {
    return this.read(lastChange)
  }

  async save(contents: Contents, replacing: ItemRef[] = []): Promise<Changed> {
    const rows = toRows(contents)
    return this.write((db) => saveRows(db, rows, replacing))
  }

  remove(refs: ItemRef[]): Promise<Changed> {
    return this.write((db) => removeItems(db, refs))
  }

  undo(expected?: number): Promise<Changed> {
    return this.write((db) => takeBack(db, expected))
  }

  /** Reads every item, and gives what is wrong, if anything. */
  async check(): Promise<Problem | null> {
    const result = await checkFile(this.path)
    return result.ok ? null : new Problem(result.code, result.message)
  }

  latestGoodBackup(): Promise<Backup | null> {
    return this.exclusively(() => this.backups.latestGood(this.path))
  }

  /**
   * Puts the latest good backup in the library's place, and says so. A damaged library with no backup gives way to
   * an empty one. Either way the present file is kept.
   */
  restore(): Promise<string> {
    const { path, backups } = this
    const keep = (): string => (existsSync(path) ? ` The earlier file is kept as ${setAside(path)}.` : '')
    return this.exclusively(async () => {
      const backup = await backups.latestGood(path)
      if (backup) {
        return backups.withChecked(backup, `${path}-restoring`, async (copy) => {
          const kept = keep()
          putInPlace(copy, path)
          return `The library is restored from its backup.${kept}`
        })
      }
      if (!isDamage(await this.check()))
        throw new Problem('no-backup', `The library has no good backup in ${backups.folderOf(path)}.`)
      return writing(path, () => {
        const kept = keep()
        discard(path)
        createLibrary(path)
        return `With no good backup, the library starts empty.${kept}`
      })
    })
  }

  private read<Value>(work: (db: Db) => Value): Value {
    return reading(this.path, () => {
      const db = openLibrary(this.path)
      try {
        return work(db)
      } finally {
        db.close()
      }
    })
  }

  /** One transaction, then a backup. A backup that fails leaves the change made, with a warning. */
  private write(work: (db: Db) => Done): Promise<Changed> {
    const { path } = this
    return this.exclusively(async () => {
      if (!existsSync(path)) writing(path, () => createLibrary(path))
      const db = reading(path, () => openLibrary(path))
      try {
        const origin = reading(path, () => identityOf(db))
        const done = writing(path, () => db.transaction(work).immediate(db))
        const warnings = await this.backups.take({ store: { path, db }, origin }, 'playing').then(
          () => [],
          (error: unknown) => [messageOf(error)],
        )
        return { ...done, warnings }
      } finally {
        db.close()
      }
    })
  }

  private async exclusively<Value>(work: () => Promise<Value>): Promise<Value> {
    const release = await this.takeLock()
    try {
      return await work()
    } finally {
      release()
    }
  }

  private async takeLock(): Promise<() => void> {
    for (let waited = 0; ; waited += TRY_EVERY_MS) {
      try {
        return writing(this.path, () => {
          mkdirSync(dirname(this.path), { recursive: true })
          return lock(this.path)
        })
      } catch (error) {
        if (!hasCode(error, 'in-use') || waited >= PATIENCE_MS) throw error
      }
      await sleep(TRY_EVERY_MS)
    }
  }
}
