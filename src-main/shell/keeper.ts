import type { BackupReason } from '../api/files'
import { messageOf } from '../api/problem'
import type { Campaign } from '../campaign/campaign'
import { hasCode } from '../store/failure'
import type { Desk } from './desk'

const LOOK_EVERY_MS = 2_000
const BACK_UP_EVERY_MS = 10 * 60_000

/** Watches over one open campaign: that its file is still there, and that it has a recent backup. */
export class Keeper {
  private readonly timer = setInterval(() => this.look(), LOOK_EVERY_MS)
  private backedUp: { at: number; revision: number } | null = null
  private gone = false
  private warned = false

  constructor(
    private readonly desk: Desk,
    private readonly campaign: Campaign,
  ) {}

  stop(): void {
    clearInterval(this.timer)
  }

  look(): void {
    const { desk, campaign, backedUp } = this
    try {
      campaign.store.verify()
    } catch (error) {
      return this.fileLost(error)
    }
    if (this.gone) desk.report(null)
    this.gone = false
    if (!backedUp) {
      if (!desk.window?.webContents.isLoading()) void this.backUp('opened')
    } else if (
      backedUp.revision !== campaign.present.revision &&
      Date.now() - backedUp.at >= BACK_UP_EVERY_MS
    ) {
      void this.backUp('playing')
    }
  }

  fileLost(error: unknown): void {
    const { path } = this.campaign.store
    if (hasCode(error, 'file-changed', 'damaged')) {
      if (this.desk.reload())
        this.desk.push('warning', `${path} was changed by another program. You now see what is in the file.`)
    } else if (!this.gone) {
      this.gone = true
      this.desk.report({ path, message: messageOf(error), remedies: ['save-copy', 'reopen'] })
      // A deleted file lasts only as long as it is open.
      void this.backUp('playing')
    }
  }

  private async backUp(reason: BackupReason): Promise<void> {
    const { desk, campaign } = this
    this.backedUp = { at: Date.now(), revision: campaign.present.revision }
    try {
      const { badSnapshots } = await desk.backups.take(campaign, reason)
      this.warned = false
      if (desk.campaign !== campaign || badSnapshots.length === 0) return
      campaign.discardSnapshots(badSnapshots)
      desk.publish()
    } catch (error) {
      if (desk.campaign !== campaign) return
      if (hasCode(error, 'damaged')) {
        desk.report({ path: campaign.store.path, message: error.message, remedies: ['backups'] })
      } else if (!this.warned && !this.gone) {
        this.warned = true
        desk.push('warning', messageOf(error))
      }
    }
  }
}
