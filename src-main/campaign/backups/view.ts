import { basename } from 'node:path'
import type { BackupView } from '../../api/files'
import { clockText } from '../../rules/time/duration'
import { glance } from '../../store/glance'
import type { Backup } from '../../store/shelf'

export function backupId({ path }: Backup): string {
  return basename(path)
}

export function backupView(backup: Backup, folder: string): BackupView {
  const { takenAt, reason, path } = backup
  const last = glance(path)
  return {
    id: backupId(backup),
    takenAt,
    reason,
    elsewhere: !path.startsWith(folder),
    last: last && { session: last.session, time: clockText(last.clock), title: last.title },
  }
}
