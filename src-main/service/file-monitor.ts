import type { BackupReason } from '../api/files'
import { messageOf } from '../api/problem'
import { backupId } from '../campaign/backups/view'
import type { Campaign } from '../campaign/campaign'
import type { Backup } from '../store/backup-folder'
import { hasCode } from '../store/failure'
import { lastAction } from '../store/last-action'
import type { RecentWrites } from '../store/recent-writes'
import type { AppState } from './app-state'

const LOOK_EVERY_MS = 2_000
const BACK_UP_EVERY_MS = 10 * 60_000

/** Watches over one open campaign: that its file is still there, and that it has a recent backup. */
export class FileMonitor {
  private readonly timer = setInterval(() => this.look(), LOOK_EVERY_MS)
  private readonly writes: RecentWrites
  private lastTry: number | null = null
  /** How many of the writes are in a finished backup. */
  private backedUp = 0
  private gone = false
  private warned = false
  private offered: Backup | null = null

  constructor(
    private readonly state: AppState,
    private readonly campaign: Campaign,
  ) {
    // Recent writes can be kept only on top of a backup, so the first one does not wait for the timer.
    this.writes = campaign.store.keepRecentWrites(() => void (this.lastTry ?? this.backUp('opened')))
    void this.offerLostPlay()
  }

  /** Called just before the campaign closes. The backup that it starts goes on after that. */
  stop(): void {
    const { state, campaign, writes } = this
    clearInterval(this.timer)
    if (this.gone || !campaign.store.db.open) return
    if (!campaign.store.isAsLeft()) {
      if (this.lastTry !== null) this.warnOf(state.backups.rescue(campaign, writes))
    } else if (writes.count > this.backedUp) this.warnOf(state.backups.takeClosed(campaign.store.path))
  }

  look(): void {
    const { state, campaign, lastTry } = this
    // A restore closes it a moment before the file is replaced.
    if (!campaign.store.db.open) return
    try {
      campaign.store.verify()
    } catch (error) {
      return this.fileLost(error)
    }
    if (this.gone) {
      state.report(null)
      void this.offerLostPlay()
    }
    this.gone = false
    if (lastTry === null) {
      if (state.watched) void this.backUp('opened')
    } else if (this.writes.count > this.backedUp && Date.now() - lastTry >= BACK_UP_EVERY_MS) {
      void this.backUp('playing')
    }
  }

  fileLost(error: unknown): void {
    const { state } = this
    const { path } = this.campaign.store
    if (hasCode(error, 'file-changed', 'damaged')) {
      this.gone = false
      const message = `${path} was changed by another program. You now see what is in the file.`
      if (state.reload()) state.report({ path, message, remedies: ['backups', 'dismiss'] })
    } else if (!this.gone) {
      this.gone = true
      state.report({ path, message: messageOf(error), remedies: ['save-copy', 'locate', 'reopen'] })
      // A deleted file lasts only as long as it is open.
      void this.backUp('playing')
    }
  }

  /** Another may be waiting behind it. */
  declineOffer(): void {
    const { state, campaign, offered } = this
    this.offered = null
    if (offered)
      this.warnOf(state.backups.decline(campaign.store.path, offered).then(() => this.offerLostPlay()))
  }

  private async offerLostPlay(): Promise<void> {
    const { state, campaign } = this
    const lost = (this.offered = await state.backups.lostFrom(campaign))
    if (!lost || state.campaign !== campaign) return
    const { path } = campaign.store
    const last = lastAction(lost.path)
    state.report({
      path,
      message: `${path} was changed by another program, such as a sync service. You now see what is in the file. What was played here is kept${last ? `, up to “${last.title}”` : ''}.`,
      remedies: ['bring-back', 'dismiss'],
      backup: backupId(lost),
    })
  }

  private warnOf(backup: Promise<unknown>): void {
    backup.catch((error: unknown) => this.state.push('warning', messageOf(error)))
  }

  private async backUp(reason: BackupReason): Promise<void> {
    const { state, campaign } = this
    const { count } = this.writes
    this.lastTry = Date.now()
    try {
      const { badSnapshots } = await state.backups.take(campaign, reason)
      this.backedUp = count
      this.warned = false
      if (state.campaign !== campaign || badSnapshots.length === 0) return
      campaign.discardSnapshots(badSnapshots)
      state.publish()
    } catch (error) {
      if (state.campaign !== campaign) return
      if (hasCode(error, 'damaged')) {
        state.report({ path: campaign.store.path, message: error.message, remedies: ['backups'] })
      } else if (!this.warned && !this.gone) {
        this.warned = true
        state.push('warning', messageOf(error))
      }
    }
  }
}
