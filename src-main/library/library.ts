import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Change, Changed, ItemKind, ItemRef, Listing } from '../api/library'
import { messageOf, Problem } from '../api/problem'
import { Backups } from '../campaign/backups/backups'
import { setAside } from '../campaign/backups/restore'
import type { RulesId } from '../rules/core/world/world'
import { discard, putInPlaceInBackground } from '../store/atomic-file'
import type { Backup } from '../store/backup-folder'
import { hasCode, reading, writing } from '../store/failure'
import { lock } from '../store/lock'
import type { Db } from '../store/schema'
import {
  keyOf,
  lastChange,
  lastTakenBack,
  makeAgain,
  removeItems,
  saveRows,
  takeBack,
  THE_ITEM,
  type Done,
} from './changes'
import { checkFile, isDamage } from './check'
import { createLibrary, identityOf, openLibrary, upgradeLibrary } from './file'
import { itemsText, type Contents, type Item } from './kinds'
import { ROW_COLUMNS, toItem, toRows, type Row } from './rows'
import { intactRowsSince, readIfAble, readLibrary } from './sound'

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

  lastTakenBack(): Change | null {
    return this.read(lastTakenBack)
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

  redo(expected?: number): Promise<Changed> {
    return this.write((db) => makeAgain(db, expected))
  }

  /** Reads every item, and gives what is wrong, if anything. */
  async check(): Promise<Problem | null> {
    const result = await checkFile(this.path)
    return result.ok ? null : new Problem(result.code, result.message)
  }

  latestGoodBackup(): Promise<Backup | null> {
    return this.exclusively(() => this.backups.latestGood(this.path))
  }

  /** Newest first. */
  backupPaths(): string[] {
    return this.backups.list(this.path).map(({ path }) => path)
  }

  /**
   * Puts the latest good backup in the library's place, or an empty library for a damaged one that has none, and says
   * so. Sound items that the backup lacks are carried over, and the present file is kept.
   */
  restore(): Promise<string> {
    const { path } = this
    return this.exclusively(async () => {
      const backup = await this.backups.latestGood(path)
      const damaged = isDamage(await this.check())
      if (!backup && !damaged)
        throw new Problem('no-backup', `The library has no good backup in ${this.backups.folderOf(path)}.`)
      const later = (damaged && readIfAble(path, (db) => intactRowsSince(db, backup?.revision ?? 0))) || []
      const aside = await this.replaceWith(backup)
      const carried = later.length > 0 ? await this.change((db) => saveRows(db, later, [])) : null
      return [
        backup
          ? 'The library is restored from its backup.'
          : 'With no good backup, the library starts again.',
        carried?.change && `Carried over, being sound: ${itemsText(later)}.`,
        aside && `The earlier file is kept as ${aside}.`,
      ]
        .filter(Boolean)
        .join(' ')
    })
  }

  /** Gives back where the present file was set aside. */
  private async replaceWith(backup: Backup | null): Promise<string | null> {
    const { path } = this
    const keep = (): string | null => (existsSync(path) ? setAside(path) : null)
    if (backup) {
      return this.backups.withChecked(backup, `${path}-restoring`, async (copy) => {
        const aside = keep()
        await putInPlaceInBackground(copy, path)
        return aside
      })
    }
    return writing(path, () => {
      const aside = keep()
      discard(path)
      createLibrary(path)
      return aside
    })
  }

  private read<Value>(work: (db: Db) => Value): Value {
    return readLibrary(this.path, work)
  }

  /** A damaged library takes no change, which no backup could keep. A deleted one is first brought back. */
  private write(work: (db: Db) => Done): Promise<Changed> {
    return this.exclusively(async () => {
      const lost = !existsSync(this.path) && (await this.backups.latestGood(this.path))
      if (!existsSync(this.path)) await this.replaceWith(lost || null)
      const problem = await this.check()
      if (isDamage(problem))
        throw new Problem('damaged', `${problem?.message} Nothing was changed. Restore the library first.`)
      const changed = await this.change(work)
      if (lost)
        changed.warnings.unshift(`${this.path} was missing, so it was first restored from its backup.`)
      return changed
    })
  }

  /** One transaction, then a backup. A backup that fails leaves the change made, with a warning. */
  private async change(work: (db: Db) => Done): Promise<Changed> {
    const { path } = this
    const db = reading(path, () => openLibrary(path))
    try {
      const origin = reading(path, () => identityOf(db))
      const done = writing(path, () => {
        upgradeLibrary(db, path)
        return db.transaction(work).immediate(db)
      })
      const warnings = await this.backups.take({ store: { path, db }, origin }, 'playing').then(
        () => [],
        (error: unknown) => [messageOf(error)],
      )
      return { ...done, warnings }
    } finally {
      db.close()
    }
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
