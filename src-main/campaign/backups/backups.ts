import { copyFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { BackupReason } from '../../api/files'
import { Problem } from '../../api/problem'
import { copyDatabase } from '../../store/copy'
import { explain } from '../../store/failure'
import { discard, partialOf, putInPlace, refuseExisting } from '../../store/place'
import { digest, Shelf, type Backup } from '../../store/shelf'
import type { Campaign } from '../campaign'
import { passed, type Inspection, type Inspector } from './inspect'

/** Checked copies of campaigns. One is made at a time. */
export class Backups {
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly root: string,
    private readonly inspector: Inspector,
  ) {}

  folderOf(path: string): string {
    return new Shelf(this.root, path).folder
  }

  /** Newest first. The seed, if the file can be read, finds those from before it was moved. */
  list(path: string, seed?: string): Backup[] {
    return new Shelf(this.root, path).list(seed === undefined ? undefined : digest(seed))
  }

  take({ store, origin }: Campaign, reason: BackupReason): Promise<Inspection> {
    const shelf = new Shelf(this.root, store.path)
    return this.inTurn(store.path, `Cannot back up to ${shelf.folder}`, () =>
      withScratch(shelf.workbench(), async (copy) => {
        await copyDatabase(store.db, copy)
        const takenAt = new Date().toISOString()
        const found = await passed(this.inspector, copy, store.path)
        shelf.add(copy, { takenAt, reason, tag: digest(origin.seed), revision: found.revision })
        return found
      }),
    )
  }

  /** Reads through the open connection, so it works on a file that has been moved or deleted. Never overwrites. */
  saveCopy({ store }: Campaign, path: string): Promise<Inspection> {
    return this.inTurn(store.path, `Cannot save a copy to ${path}`, () => {
      refuseExisting(path)
      return withScratch(partialOf(path), async (copy) => {
        await copyDatabase(store.db, copy)
        const found = await passed(this.inspector, copy, store.path)
        refuseExisting(path)
        putInPlace(copy, path)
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
        await passed(this.inspector, copy, backup.path)
        return use(copy)
      })
    } catch (error) {
      throw explain(error, backup.path, 'cannot-copy', `Cannot copy the backup into ${dirname(scratch)}`)
    }
  }

  /** Each was sound when it was made, but disks decay. */
  async latestGood(path: string): Promise<Backup | null> {
    const shelf = new Shelf(this.root, path)
    for (const backup of shelf.list()) {
      try {
        return await this.inTurn(backup.path, `Cannot use ${shelf.folder}`, () =>
          this.withChecked(backup, shelf.workbench(), async () => backup),
        )
      } catch (error) {
        if (!(error instanceof Problem)) throw error
      }
    }
    return null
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
    discard(path)
  }
}
