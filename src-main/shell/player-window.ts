import { BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions } from 'electron'
import type { Present } from '../campaign/history'
import { playerView } from '../campaign/views/player'
import type { Command } from '../rules/core/engine/requests'
import type { AppState } from './app-state'
import { sandboxed } from './lockdown'
import { pageUrl } from './pages'
import type { Brief } from '../export/brief'

/** Filling a display other than the GM's, if there is one. */
function placeAwayFrom(main: BrowserWindow): BrowserWindowConstructorOptions {
  const own = screen.getDisplayMatching(main.getBounds())
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id)
  return other ? { ...other.workArea, fullscreen: true } : { width: 1280, height: 720, useContentSize: true }
}

/** Done from here because the page has no permission to ask for the full screen, and no way to ask us. */
function offerFullScreen(window: BrowserWindow): void {
  const toggle = (): void => window.setFullScreen(!window.isFullScreen())
  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || isAutoRepeat) return
    if (key === 'F11') toggle()
    else if (key === 'Escape') window.setFullScreen(false)
  })
  window.webContents.on('before-mouse-event', (_event, { type, clickCount }) => {
    if (type === 'mouseDown' && clickCount === 2) toggle()
  })
}

/** The second window, for a TV. It is only ever sent the players' view. */
export class PlayerWindow {
  private window: BrowserWindow | null = null
  private lastSent = ''
  private weighed: { command: Command; at: Present } | null = null

  private page: { brief: Brief; at: Present } | null = null

  constructor(private readonly state: AppState) {
    state.watch(() => this.send())
  }

  toggle(): void {
    if (this.window) this.window.close()
    else this.open(this.state.parent)
  }

  showOdds(command: Command | null): void {
    this.weighed = command && { command: this.state.complete(command), at: this.state.open.present }
    if (command && !this.window) this.open(this.state.parent)
    this.send()
  }

  async showLeftOff(shown: boolean): Promise<void> {
    const { leftOff } = await import('../campaign/journal/left-off')
    const campaign = this.state.open
    this.page = shown ? { at: campaign.present, brief: await leftOff(campaign, true) } : null
    if (shown && !this.window) this.open(this.state.parent)
    this.send()
  }

  private open(main: BrowserWindow): void {
    const place = placeAwayFrom(main)
    const window = new BrowserWindow({
      ...place,
      minWidth: 640,
      minHeight: 360,
      show: false,
      title: 'Wildsurge player screen',
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#12111a' : '#f6f5fa',
      webPreferences: { ...sandboxed('player-preload'), focusOnNavigation: false },
    })
    this.window = window
    // The menu's items act on the campaign.
    window.removeMenu()
    offerFullScreen(window)
    const close = (): void => window.destroy()
    main.once('closed', close)
    window.on('closed', () => {
      this.window = null
      main.off('closed', close)
    })
    window.webContents.on('did-finish-load', () => {
      this.lastSent = ''
      this.send()
    })
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit' && reason !== 'launch-failed') window.reload()
    })
    // The GM's keys go on reaching the console. Filling a display takes the focus, on macOS only once it is done.
    window.showInactive()
    if (place.fullscreen) {
      window.once('enter-full-screen', () => main.focus())
      main.focus()
    }
    void window.loadURL(pageUrl('player'))
  }

  /** Only when the view differs, so that a secret action leaves no trace at all. */
  private send(): void {
    if (!this.window) return
    const { campaign } = this.state
    const { weighed, page } = this
    const shown = page?.at === campaign?.present ? page?.brief : null
    const view =
      campaign && playerView(campaign, weighed?.at === campaign.present ? weighed.command : null, shown)
    const text = JSON.stringify(view)
    if (text !== this.lastSent) this.window.webContents.send('wildsurge:player-view', view)
    this.lastSent = text
  }
}
