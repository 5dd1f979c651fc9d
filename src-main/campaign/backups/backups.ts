import { copyFile, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { BackupReason } from '../../api/files'
import { Problem } from '../../api/problem'
import { copyDatabase } from '../../store/copy'
import { explain } from '../../store/failure'
import { discard, partialOf, putInPlaceInBackground, refuseExisting } from '../../store/atomic-file'
import { digest, BackupFolder, relabel, type Backup } from '../../store/backup-folder'
import type { Db } from '../../store/schema'
import { LAST_OF_THEIR_LINE } from '../../store/backup-retention'
import { lacksEntriesOf } from '../../store/last-action'
import type { RecentWrites } from '../../store/recent-writes'
import { Store } from '../../store/store'
import type { Campaign } from '../campaign'
import { requireSound, type CheckedCopy, type CopyChecker } from './check-copy'

/** A campaign or the library. Its seed tells it from any other that is kept at the same path. */
interface OpenFile {
  store: { path: string; db: Db; isOverwritten?(): boolean }
  origin: { seed: string }
}

/** Checked copies of files. One is made at a time. */
export class Backups {
  private queue: Promise<unknown> = Promise.resolve()
  /** Of each open file, the last backup that was made through its own connection. */
  private readonly latest = new WeakMap<OpenFile['store'], Backup>()

  constructor(
    private readonly root: string,
    private readonly checker: CopyChecker,
  ) {}

  folderOf(path: string): string {
    return new BackupFolder(this.root, path).path
  }

  /** Newest first. The seed, if the file can be read, finds those from before it was moved. */
  list(path: string, seed?: string): Backup[] {
    return new BackupFolder(this.root, path).list(seed === undefined ? undefined : digest(seed))
  }

  take(file: OpenFile, reason: BackupReason): Promise<CheckedCopy> {
    return this.inFolder(file.store.path, (folder) => this.copyInto(folder, file, reason))
  }

  /** Through a connection of its own, so that closing need not wait for it. */
  takeClosed(path: string): Promise<CheckedCopy> {
    return this.inFolder(path, async (folder) => {
      const store = Store.open(path)
      try {
        return await this.copyInto(folder, { store, origin: store.load() }, 'closed')
      } finally {
        store.close()
      }
    })
  }

  /** Makes a backup of a campaign whose file is overwritten, from its last backup and what it has written since. */
  rescue({ store, origin }: Campaign, writes: RecentWrites): Promise<CheckedCopy> {
    return this.inFolder(store.path, (folder) =>
      withScratch(folder.scratchPath(), async (copy) => {
        const base = this.latest.get(store)
        if (!base)
          throw new Problem('no-backup', `${store.path} was overwritten before it could be backed up.`)
        await copyFile(base.path, copy)
        writes.layOver(copy)
        return (await this.admit(folder, copy, { store, origin }, 'offered')).found
      }),
    )
  }

  /**
   * The newest backup of play that the file has lost and the GM has not given up. It is marked as on offer, so it is
   * offered again after a relaunch and never thinned.
   */
  lostFrom(campaign: Campaign): Promise<Backup | null> {
    return this.inFolder(campaign.store.path, async (folder) => {
      const { store, origin, present } = campaign
      const isLost = ({ path, tag, revision }: Backup): boolean =>
        tag === digest(origin.seed)
          ? revision > present.revision || lacksEntriesOf(store.db, path)
          : // Another campaign has lost nothing to a new one, or if it is now played elsewhere.
            present.head > 0 &&
            folder
              .list(tag)
              .find((one) => one.tag === tag)
              ?.path.startsWith(folder.path) === true
      const [newest] = folder.list()
      if (newest && !LAST_OF_THEIR_LINE.includes(newest.reason) && isLost(newest))
        await relabel(newest, 'offered')
      for (const offered of folder.list().filter(({ reason }) => reason === 'offered')) {
        if (isLost(offered)) return offered
        await relabel(offered, 'overwritten')
      }
      return null
    }).catch(() => null)
  }

  /** The GM keeps the file as it is. */
  decline(path: string, offered: Backup): Promise<Backup> {
    return this.inFolder(path, () => relabel(offered, 'overwritten'))
  }

  /** Play goes on from `restored`, by the GM's choice, so the newest backup is not play that was lost. */
  endLine(path: string, restored: Backup): Promise<void> {
    return this.inFolder(path, async (folder) => {
      const [newest] = folder.list()
      if (newest && newest.path !== restored.path && !LAST_OF_THEIR_LINE.includes(newest.reason))
        await relabel(newest, 'before-restore')
    })
  }

  /** Settles once no copy is being made or is waiting. */
  async idle(): Promise<void> {
    for (let last; last !== this.queue;) await (last = this.queue)
  }

  /** Reads through the open connection, so it works on a file that has been moved or deleted. Never overwrites. */
  saveCopy({ store }: Campaign, path: string): Promise<CheckedCopy> {
    return this.inTurn(store.path, `Cannot save a copy to ${path}`, () => {
      refuseExisting(path)
      return withScratch(partialOf(path), async (copy) => {
        await copyDatabase(store.db, copy)
        const found = await requireSound(this.checker, copy, store.path)
        refuseExisting(path)
        await putInPlaceInBackground(copy, path)
        return found
      })
    })
  }

  /** Hands a checked copy of a backup, made at `scratch`, to `use`. The backup itself is never written to. */
  async withChecked<Value>(
    backup: Backup,
    scratch: string,
    use: (copy: string) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await withScratch(scratch, async (copy) => {
        await copyFile(backup.path, copy)
        await requireSound(this.checker, copy, backup.path)
        return use(copy)
      })
    } catch (error) {
      throw explain(error, backup.path, 'cannot-copy', `Cannot copy the backup into ${dirname(scratch)}`)
    }
  }

  /** Each was sound when it was made, but disks decay. */
  async latestGood(path: string): Promise<Backup | null> {
    const folder = new BackupFolder(this.root, path)
    await this.idle()
    for (const backup of folder.list()) {
      try {
        return await this.inTurn(backup.path, `Cannot use ${folder.path}`, () =>
          this.withChecked(backup, folder.scratchPath(), async () => backup),
        )
      } catch (error) {
        if (!(error instanceof Problem)) throw error
      }
    }
    return null
  }

  private copyInto(folder: BackupFolder, file: OpenFile, reason: BackupReason): Promise<CheckedCopy> {
    const { store } = file
    return withScratch(folder.scratchPath(), async (copy) => {
      await copyDatabase(store.db, copy)
      if (store.isOverwritten?.())
        throw new Problem('file-changed', `${store.path} was changed while it was being backed up.`)
      const { found, backup } = await this.admit(folder, copy, file, reason)
      this.latest.set(store, backup)
      return found
    })
  }

  private async admit(
    folder: BackupFolder,
    copy: string,
    { store, origin }: OpenFile,
    reason: BackupReason,
  ): Promise<{ found: CheckedCopy; backup: Backup }> {
    const takenAt = new Date().toISOString()
    const found = await requireSound(this.checker, copy, store.path)
    return {
      found,
      backup: await folder.add(copy, { takenAt, reason, tag: digest(origin.seed), revision: found.revision }),
    }
  }

  private inFolder<Value>(path: string, work: (folder: BackupFolder) => Promise<Value>): Promise<Value> {
    const folder = new BackupFolder(this.root, path)
    return this.inTurn(path, `Cannot back up to ${folder.path}`, () => work(folder))
  }

  private inTurn<Value>(source: string, lead: string, work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work).catch((error: unknown) => {
      throw explain(error, source, 'cannot-copy', lead)
    })
    this.queue = done.catch(() => undefined)
    return done
  }
}

async function withScratch<Value>(path: string, work: (path: string) => Promise<Value>): Promise<Value> {
  discard(path)
  try {
    return await work(path)
  } finally {
    // Deleting a large file can take longer than a frame.
    await rm(path, { force: true })
    discard(path)
  }
}
