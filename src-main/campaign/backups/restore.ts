import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { writing } from '../../store/failure'
import { lock } from '../../store/lock'
import { discard, flush, putInPlaceInBackground, unusedPath } from '../../store/atomic-file'
import type { Backup } from '../../store/backup-folder'
import { Store } from '../../store/store'
import type { Campaign } from '../campaign'
import type { Backups } from './backups'

/**
 * The counters only rise, so that dice the table has seen never come again. How far a damaged file had got is unknown,
 * but the clock's count of milliseconds is beyond it.
 */
function raiseCounters(path: string): void {
  const store = Store.open(path)
  try {
    const position = store.load()
    const raised = (count: number): number => Math.max(count + 1, Date.now())
    store.write(() =>
      store.savePosition({ ...position, revision: raised(position.revision), draws: raised(position.draws) }),
    )
  } finally {
    store.close()
  }
}

/** Byte for byte, with any rollback journal that belongs to it. */
export function setAside(path: string): string {
  const aside = unusedPath(path, 'before restore')
  try {
    copyFileSync(path, aside)
    flush(aside)
    if (existsSync(`${path}-journal`)) copyFileSync(`${path}-journal`, `${aside}-journal`)
    return aside
  } catch (error) {
    discard(aside)
    throw error
  }
}

/**
 * Puts a backup in a campaign's place. The present file is kept first: among the backups if it is `open` and sound,
 * and otherwise beside itself, under the name that is given back. `open` is closed only at the last moment.
 */
export async function restore(
  backups: Backups,
  backup: Backup,
  path: string,
  open: Campaign | null,
): Promise<string | null> {
  writing(path, () => mkdirSync(dirname(path), { recursive: true }))
  // The chosen backup is copied first, since keeping the present may thin it away.
  return backups.withChecked(backup, `${path}-restoring`, async (copy) => {
    raiseCounters(copy)
    const kept = await (open && backups.take(open, 'before-restore').catch(() => null))
    const safe = open && kept && open.store.isAsLeft() && open.present.revision === kept.revision
    open?.close()
    const release = writing(path, () => lock(path))
    try {
      const aside = safe || !existsSync(path) ? null : writing(path, () => setAside(path))
      await putInPlaceInBackground(copy, path)
      await backups.endLine(path, backup)
      return aside
    } finally {
      release()
    }
  })
}
