import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join, parse, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BACKUP_REASONS, type BackupReason } from '../api/files'
import { truePath } from './lock'
import { putInPlaceInBackground, renameInBackground } from './atomic-file'
import { LAST_OF_THEIR_LINE, surplus } from './backup-retention'
import { lastAction } from './last-action'

export interface Backup {
  path: string
  takenAt: string
  reason: BackupReason
  /** Which campaign it is of: files come and go at one place, and a campaign moves between places. */
  tag: string
  revision: number
}

const NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (${BACKUP_REASONS.join('|')}) (\w+)-(\d+)\.wildsurge$`,
)

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8)
}

function backupsIn(folder: string): Backup[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, hour, minute, second, reason, tag, revision] = NAME.exec(name) ?? []
    if (!tag) return []
    const takenAt = `${hour}:${minute}:${second}`
    return {
      path: join(folder, name),
      takenAt,
      reason: reason as BackupReason,
      tag,
      revision: Number(revision),
    }
  })
}

function placed(folder: string, about: Omit<Backup, 'path'>): Backup {
  const { takenAt, reason, tag, revision } = about
  return {
    ...about,
    path: join(folder, `${takenAt.replaceAll(':', '.')} ${reason} ${tag}-${revision}.wildsurge`),
  }
}

/** A backup's name is all that is recorded of it. */
export async function relabel(backup: Backup, reason: BackupReason): Promise<Backup> {
  const renamed = placed(dirname(backup.path), { ...backup, reason })
  await renameInBackground(backup.path, renamed.path)
  return renamed
}

function newestFirst(backups: Backup[]): Backup[] {
  return backups.sort((a, b) => b.takenAt.localeCompare(a.takenAt))
}

/** Two copies that have each gone their own way can be at the same revision. */
function repeats(added: Backup, last: Backup): boolean {
  if (added.revision !== last.revision || LAST_OF_THEIR_LINE.includes(last.reason)) return false
  return isDeepStrictEqual(lastAction(added.path), lastAction(last.path))
}

/** The backups of one campaign file. They are found by its path, which is known even when the file cannot be read. */
export class BackupFolder {
  readonly path: string

  constructor(
    private readonly root: string,
    campaignPath: string,
  ) {
    const place = truePath(resolve(campaignPath))
    this.path = join(root, `${parse(place).name.slice(0, 40).toWellFormed()} ${digest(place)}`)
  }

  /** Newest first. With a tag, also those that the campaign left wherever it was kept before. */
  list(tag?: string): Backup[] {
    const elsewhere = (tag && existsSync(this.root) ? readdirSync(this.root, { withFileTypes: true }) : [])
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(this.root, name))
      .filter((folder) => folder !== this.path)
      .flatMap(backupsIn)
      .filter((backup) => backup.tag === tag)
    return newestFirst([...backupsIn(this.path), ...elsewhere])
  }

  /** Where a backup is made and checked before it counts as one. */
  scratchPath(): string {
    mkdirSync(this.path, { recursive: true })
    return join(this.path, 'partial')
  }

  /** Only a new, checked backup ever makes an old one go. */
  async add(checked: string, about: Omit<Backup, 'path'>): Promise<Backup> {
    const earlier = this.list().filter(({ tag }) => tag === about.tag)
    const added = placed(this.path, about)
    await putInPlaceInBackground(checked, added.path)
    const repeated = earlier[0] && repeats(added, earlier[0]) ? earlier.splice(0, 1) : []
    const sized = [added, ...earlier].map((backup) => ({ ...backup, bytes: statSync(backup.path).size }))
    for (const { path } of [...repeated, ...surplus(sized)])
      if (path !== added.path) await rm(path, { force: true })
    return added
  }
}
