import { BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions } from 'electron'
import type { PlayerView } from '../api/player'
import { sandboxed } from './lockdown'
import { pageUrl } from './pages'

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

  constructor(private readonly onWatching: (watching: boolean) => void) {}

  toggle(main: BrowserWindow): void {
    if (this.window) this.window.close()
    else this.open(main)
  }

  show(view: PlayerView | null): void {
    this.window?.webContents.send('wildsurge:player-view', view)
  }

  open(main: BrowserWindow): void {
    if (this.window) return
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
      this.onWatching(false)
      main.off('closed', close)
    })
    window.webContents.on('did-finish-load', () => this.onWatching(true))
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
}
