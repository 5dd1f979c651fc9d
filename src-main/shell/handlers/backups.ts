import { shell } from 'electron'
import type { Handlers } from '../../api/call'
import type { backupCalls } from '../../api/files'
import { Problem } from '../../api/problem'
import { restore } from '../../campaign/backups/restore'
import { backupId, backupView } from '../../campaign/backups/view'
import type { Backup } from '../../store/shelf'
import type { Desk } from '../desk'

export function backupHandlers(desk: Desk): Handlers<typeof backupCalls> {
  let restoring = false

  /** The file that would not open, or else the open one. */
  function subject(): { path: string; backups: Backup[] } {
    const { refusal } = desk
    const refused = refusal?.remedies.includes('backups') ? refusal.path : undefined
    const path = refused ?? desk.open.store.path
    return { path, backups: desk.backups.list(path, refused ? undefined : desk.open.origin.seed) }
  }

  return {
    async backups() {
      const { path, backups } = subject()
      const folder = desk.backups.folderOf(path)
      const damaged = desk.view().trouble?.remedies.includes('backups')
      const good = damaged ? await desk.backups.latestGood(path) : null
      return {
        path,
        folder,
        backups: backups.map((one) => backupView(one, folder)),
        suggested: good && backupId(good),
      }
    },
    async 'back-up'() {
      await desk.backups.take(desk.open, 'by-hand')
    },
    'show-backups'() {
      const [latest] = subject().backups
      if (latest) shell.showItemInFolder(latest.path)
    },
    async restore({ id }) {
      const { path, backups } = subject()
      const backup = backups.find((one) => backupId(one) === id)
      if (!backup) throw new Problem('bad-input', 'That backup is no longer there.')
      if (restoring) throw new Problem('busy', 'A backup is already being restored.')
      restoring = true
      const open = desk.holds(path) ? desk.campaign : null
      try {
        const aside = await restore(desk.backups, backup, path, open)
        desk.openPath(path)
        return { aside }
      } catch (error) {
        if (open && open === desk.campaign && !open.store.db.open) desk.reload()
        throw error
      } finally {
        restoring = false
      }
    },
  }
}
