import type { BrowserWindow } from 'electron'
import type { AppView } from '../api/app'
import type { Pushes } from '../api/contract'
import { messageOf, Problem } from '../api/problem'
import { Campaign } from '../campaign/campaign'
import { campaignView } from '../campaign/views/play'
import type { Settings } from './settings'

const MOST_RECENT = 10

/** The campaign on the GM's desk, and the window that shows it. */
export class Desk {
  window: BrowserWindow | null = null
  campaign: Campaign | null = null
  private launchProblem: string | null = null
  private readonly watchers: (() => void)[] = []

  constructor(readonly settings: Settings) {}

  /** The open campaign, for a request that makes no sense without one. */
  get open(): Campaign {
    if (!this.campaign) throw new Problem('no-campaign', 'No campaign is open.')
    return this.campaign
  }

  /** The console's window, as the parent of a dialog. */
  get parent(): BrowserWindow {
    if (!this.window) throw new Problem('no-window', 'The console is closed.')
    return this.window
  }

  /** Opens a campaign that nobody is waiting on a reply for: at launch, or from the file manager. */
  openUnasked(path: string): void {
    try {
      this.openPath(path)
    } catch (error) {
      if (this.campaign) return this.push('warning', messageOf(error))
      this.launchProblem = messageOf(error)
      this.publish()
    }
  }

  openPath(path: string): void {
    if (path !== this.campaign?.store.path) this.use(Campaign.open(path))
  }

  use(campaign: Campaign | null): void {
    this.campaign?.close()
    this.campaign = campaign
    this.launchProblem = null
    const opened = campaign
      ? [{ path: campaign.store.path, name: campaign.world.name, rules: campaign.world.rules }]
      : []
    const others = this.settings.values.recent.filter(({ path }) => path !== campaign?.store.path)
    this.settings.change({
      last: campaign?.store.path ?? null,
      recent: [...opened, ...others].slice(0, MOST_RECENT),
    })
    this.publish()
  }

  view(): AppView {
    return {
      campaign: this.campaign && campaignView(this.campaign),
      preferences: this.settings.values.preferences,
      launchProblem: this.launchProblem,
    }
  }

  /** Is told after every change, once the console has its new view. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher)
  }

  publish(): void {
    if (this.window) this.push('view', this.view())
    for (const watcher of this.watchers) watcher()
  }

  push<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void {
    this.window?.webContents.send(`wildsurge:${name}`, payload)
  }
}
