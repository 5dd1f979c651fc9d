import { relative, resolve } from 'node:path'
import type { AppView } from '../api/app'
import type { StoredAction } from '../api/actions'
import type { AnyCommand } from '../api/commands'
import type { Pushes } from '../api/contract'
import type { Trouble } from '../api/files'
import { messageOf, Problem } from '../api/problem'
import type { Backups } from '../campaign/backups/backups'
import { Campaign } from '../campaign/campaign'
import { checkShowable } from '../campaign/check'
import { pastView, type Revisited } from '../campaign/corrections/revisit'
import { campaignView } from '../campaign/views/play'
import { Updates } from '../campaign/views/updates'
import { copyingFrom } from '../library/copying'
import type { Library } from '../library/library'
import { hasCode } from '../store/failure'
import { truePath } from '../store/lock'
import { FileMonitor } from './file-monitor'
import type { Remote, Shell } from './link'
import type { Settings } from './settings'

const MOST_RECENT = 10

/** The open campaign, and what the console is shown of it. */
export class AppState {
  campaign: Campaign | null = null
  monitor: FileMonitor | null = null
  revisited: Revisited | null = null
  /** What is wrong with the open campaign's file. */
  private trouble: Trouble | null = null
  /** Why the last file that was to open did not. */
  refusal: Trouble | null = null
  /** Null until a page listens. */
  private updates: Updates | null = null
  private readonly watchers: (() => void)[] = []

  constructor(
    readonly shell: Remote<Shell>,
    readonly settings: Settings,
    readonly backups: Backups,
    readonly library: Library,
  ) {}

  /** A command from the window, with whatever it names in the library copied into it. */
  complete(command: AnyCommand, override = false): AnyCommand {
    return copyingFrom(this.library)(command, this.shown.world, this.corrected, override)
  }

  /** The action that the console's forms are correcting, as it was played. */
  get corrected(): StoredAction | undefined {
    return this.past?.corrected ?? undefined
  }

  /** The moment of the past that a correction is about, if nothing has happened since it was opened. */
  private get past(): Revisited | null {
    return this.revisited?.of === this.campaign?.present ? this.revisited : null
  }

  /** What the console shows, and so what its forms ask about: the open campaign, or a moment of its past. */
  get shown(): Campaign {
    return this.past?.past ?? this.open
  }

  /** Refuses a change that was asked for on an earlier view, so that a double click acts once. */
  change(revision: number, work: (campaign: Campaign) => void): void {
    if (revision !== this.open.present.revision)
      throw new Problem('stale', 'The campaign changed before that arrived.')
    work(this.open)
    this.publish()
  }

  /** The open campaign, for a request that makes no sense without one. */
  get open(): Campaign {
    if (!this.campaign) throw new Problem('no-campaign', 'No campaign is open.')
    return this.campaign
  }

  holds(path: string): boolean {
    return this.campaign !== null && truePath(resolve(path)) === truePath(resolve(this.campaign.store.path))
  }

  /** Opens a file afresh. If it will not open, the console says why and keeps what it had. */
  openPath(path: string): boolean {
    try {
      this.use(Campaign.open(path))
      return true
    } catch (error) {
      this.refusal = {
        path,
        message: messageOf(error),
        remedies: this.remediesFor(error, path),
      }
      this.publish()
      return false
    }
  }

  private remediesFor(error: unknown, path: string): Trouble['remedies'] {
    const restorable = !hasCode(error, 'in-use', 'newer-format') && this.backups.list(path).length > 0
    const backups = restorable ? (['backups'] as const) : []
    return hasCode(error, 'no-file') ? ['locate', ...backups, 'forget', 'dismiss'] : [...backups, 'dismiss']
  }

  /** The file that would not open, or else the open one. */
  troubledPath(): string {
    return this.refusal?.path ?? this.open.store.path
  }

  /** Takes a file off the recent list. */
  forget(lost: string): void {
    const { recent, last } = this.settings.values
    this.settings.change({
      recent: recent.filter(({ path }) => path !== lost),
      last: last === lost ? null : last,
    })
    this.refusal = null
    this.publish()
  }

  /** For when what is on the screen is no longer what is in the file. */
  reload(): boolean {
    const { path } = this.open.store
    this.close()
    return this.openPath(path)
  }

  use(campaign: Campaign | null): void {
    const trouble = campaign && this.admit(campaign)
    this.close()
    this.campaign = campaign
    this.monitor = campaign && new FileMonitor(this, campaign)
    this.trouble = trouble
    this.refusal = null
    const opened = campaign
      ? [{ path: campaign.store.path, name: campaign.world.name, rules: campaign.world.rules }]
      : []
    const others = this.settings.values.recent.filter(
      ({ path }) => !campaign || relative(path, campaign.store.path) !== '',
    )
    this.settings.change({
      last: campaign?.store.path ?? null,
      recent: [...opened, ...others].slice(0, MOST_RECENT),
    })
    this.publish()
  }

  /** The console is a campaign's only writer from the start. One that is read-only can still be looked at. */
  private admit(campaign: Campaign): Trouble | null {
    const { path } = campaign.store
    try {
      checkShowable(campaign)
      if (this.holds(path)) this.close()
      campaign.store.claim()
      return null
    } catch (error) {
      if (hasCode(error, 'cannot-write'))
        return { path, message: error.message, remedies: ['save-copy', 'reopen'] }
      campaign.close()
      throw error
    }
  }

  /** Lets go of the file, and still remembers it as the one to open at the next launch. */
  close(): void {
    this.monitor?.stop()
    this.campaign?.close()
    this.campaign = this.monitor = this.trouble = null
  }

  report(trouble: Trouble | null): void {
    this.trouble = trouble
    this.publish()
  }

  dismiss(): void {
    if (this.refusal) this.refusal = null
    else if (this.trouble?.remedies.includes('dismiss')) {
      if (this.trouble.backup) this.monitor?.declineOffer()
      this.trouble = null
    }
    this.publish()
  }

  view(): AppView {
    return {
      campaign: this.campaign && (this.past ? pastView(this.past) : campaignView(this.campaign)),
      preferences: this.settings.values.preferences,
      trouble: this.refusal ?? this.trouble,
    }
  }

  /** Is told after every change, once the console has its new view. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher)
  }

  /** Whether a page has asked for the view yet. */
  get watched(): boolean {
    return this.updates !== null
  }

  startUpdates(): void {
    this.updates = new Updates()
    this.publish()
  }

  publish(): void {
    if (this.updates) this.push('view', this.updates.next(this.view(), this.campaign?.rules))
    for (const watcher of this.watchers) watcher()
  }

  push<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void {
    void this.shell.push.asEvent(name, payload)
  }
}
