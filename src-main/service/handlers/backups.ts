import type { Handlers } from '../../api/call'
import type { backupCalls } from '../../api/files'
import { Problem } from '../../api/problem'
import { restore } from '../../campaign/backups/restore'
import { backupId, backupView } from '../../campaign/backups/view'
import type { Backup } from '../../store/backup-folder'
import type { AppState } from '../app-state'

export function backupHandlers(state: AppState): Handlers<typeof backupCalls> {
  let restoring = false

  /** The file that would not open, or else the open one. */
  function subject(): { path: string; backups: Backup[] } {
    const { refusal } = state
    const refused = refusal?.remedies.includes('backups') ? refusal.path : undefined
    const path = refused ?? state.open.store.path
    return { path, backups: state.backups.list(path, refused ? undefined : state.open.origin.seed) }
  }

  return {
    async backups() {
      await state.backups.idle()
      const { path, backups } = subject()
      const folder = state.backups.folderOf(path)
      const damaged = state.view().trouble?.remedies.includes('backups')
      const good = damaged ? await state.backups.latestGood(path) : null
      return {
        path,
        folder,
        backups: backups.map((one) => backupView(one, folder)),
        suggested: good && backupId(good),
      }
    },
    async 'back-up'() {
      await state.backups.take(state.open, 'by-hand')
    },
    async 'show-backups'() {
      const [latest] = subject().backups
      if (latest) await state.shell.showInFolder(latest.path)
    },
    async restore({ id }) {
      const { path, backups } = subject()
      const backup = backups.find((one) => backupId(one) === id)
      if (!backup) throw new Problem('bad-input', 'That backup is no longer there.')
      if (restoring) throw new Problem('busy', 'A backup is already being restored.')
      restoring = true
      const open = state.holds(path) ? state.campaign : null
      try {
        const aside = await restore(state.backups, backup, path, open)
        state.openPath(path)
        return { aside }
      } catch (error) {
        if (open && open === state.campaign && !open.store.db.open) state.reload()
        throw error
      } finally {
        restoring = false
      }
    },
  }
}
