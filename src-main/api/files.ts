import { z } from 'zod'
import { name } from '../rules/core/basics/values'
import { rulesId, type RulesId } from '../rules/core/world/world'
import { replying } from './call'

export interface RecentCampaign {
  path: string
  name: string
  rules: RulesId
}

/** Something wrong with a campaign's file, shown until it is put right. */
export interface Trouble {
  path: string
  message: string
  remedies: ('save-copy' | 'reopen' | 'locate' | 'forget' | 'backups' | 'bring-back' | 'dismiss')[]
  /** The one to bring back. */
  backup?: string
}

export const BACKUP_REASONS = [
  'opened',
  'playing',
  'closed',
  'by-hand',
  'before-restore',
  'overwritten',
  /** Overwritten, and the GM has not yet said whether to bring it back. */
  'offered',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

export interface BackupView {
  id: string
  takenAt: string
  reason: BackupReason
  /** Made while the campaign was kept under another name or in another folder. */
  elsewhere: boolean
  last: { session: number; time: string; title: string } | null
}

export interface BackupsView {
  path: string
  folder: string
  /** Newest first. */
  backups: BackupView[]
  /** For a campaign that is damaged or missing, the latest that still passes its check. */
  suggested: string | null
}

export const backupCalls = {
  backups: replying<BackupsView>()(z.undefined()),
  'back-up': replying<void>()(z.undefined()),
  'show-backups': replying<void>()(z.undefined()),
  /** `aside` is where the present file went, if it could not be kept as a backup. */
  restore: replying<{ aside: string | null }>()(z.object({ id: z.string().max(255) })),
}

/** Only the service picks paths: a window asks for a dialog, or names one from the recent list. */
export const fileCalls = {
  'new-campaign': replying<void>()(z.object({ name, rules: rulesId })),
  'open-sample': replying<void>()(z.object({ rules: rulesId })),
  'open-campaign': replying<void>()(z.undefined()),
  'open-recent': replying<void>()(z.object({ path: z.string().max(4_096) })),
  /** Both are about the file that the trouble names. */
  'locate-campaign': replying<void>()(z.undefined()),
  'forget-campaign': replying<void>()(z.undefined()),
  'reopen-campaign': replying<void>()(z.undefined()),
  'dismiss-trouble': replying<void>()(z.undefined()),
  /** Gives back where it went. With `goOn`, play moves to the copy. */
  'save-copy': replying<string | null>()(z.object({ goOn: z.boolean() })),
  'close-campaign': replying<void>()(z.undefined()),
  'recent-campaigns': replying<RecentCampaign[]>()(z.undefined()),
  ...backupCalls,
}
