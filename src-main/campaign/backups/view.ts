import { basename } from 'node:path'
import type { BackupView } from '../../api/files'
import { clockText } from '../../rules/time/dates'
import { lastAction } from '../../store/last-action'
import type { Backup } from '../../store/backup-folder'

export function backupId({ path }: Backup): string {
  return basename(path)
}

export function backupView(backup: Backup, folder: string): BackupView {
  const { takenAt, reason, path } = backup
  const last = lastAction(path)
  return {
    id: backupId(backup),
    takenAt,
    reason,
    elsewhere: !path.startsWith(folder),
    last: last && { session: last.session, time: clockText({}, last.clock), title: last.title },
  }
}
