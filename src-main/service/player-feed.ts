import type { Present } from '../campaign/history'
import { playerView } from '../campaign/views/player'
import type { Brief } from '../export/brief'
import type { Command } from '../rules/core/engine/requests'
import type { AppState } from './app-state'

/** What the player screen is sent. It is only ever the players' view. */
export class PlayerFeed {
  private watching = false
  private lastSent = ''
  private weighed: { command: Command; at: Present } | null = null
  private page: { brief: Brief; at: Present } | null = null

  constructor(private readonly state: AppState) {
    state.watch(() => this.send())
  }

  watch(watching: boolean): void {
    this.watching = watching
    this.lastSent = ''
    this.send()
  }

  toggle(): Promise<void> {
    return this.state.shell.togglePlayerScreen()
  }

  async showOdds(command: Command | null): Promise<void> {
    this.weighed = command && { command: this.state.complete(command), at: this.state.open.present }
    this.send()
    if (command) await this.state.shell.openPlayerScreen()
  }

  async showLeftOff(shown: boolean): Promise<void> {
    const { leftOff } = await import('../campaign/journal/left-off')
    const campaign = this.state.open
    this.page = shown ? { at: campaign.present, brief: await leftOff(campaign, true) } : null
    this.send()
    if (shown) await this.state.shell.openPlayerScreen()
  }

  /** Only when the view differs, so that a secret action leaves no trace at all. */
  private send(): void {
    if (!this.watching) return
    const { campaign, shell } = this.state
    const { weighed, page } = this
    const shown = page?.at === campaign?.present ? page?.brief : null
    const view =
      campaign && playerView(campaign, weighed?.at === campaign.present ? weighed.command : null, shown)
    const text = JSON.stringify(view)
    if (text !== this.lastSent) void shell.showToPlayers.asEvent(view)
    this.lastSent = text
  }
}
