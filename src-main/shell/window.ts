import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import type { Appearance } from '../service/link'
import { sandboxed } from './lockdown'
import { pageUrl } from './pages'

/** Only if its title bar would still be on a screen. */
function rememberedPlace(bounds: Rectangle | null): Rectangle | null {
  if (!bounds) return null
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea
  const visible =
    bounds.x + bounds.width > x + 100 &&
    bounds.x < x + width - 100 &&
    bounds.y >= y &&
    bounds.y < y + height - 100
  return visible ? bounds : null
}

/** A page that crashes as it loads would otherwise reload as fast as it can. */
const CRASH_PAUSE_MS = 500

/** The page holds nothing of the campaign's, so a fresh one shows the same state. */
function reloadOnCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || reason === 'launch-failed') return
    setTimeout(() => window.isDestroyed() || window.reload(), CRASH_PAUSE_MS)
  })
}

export function createConsole({ window: saved, preferences }: Appearance): BrowserWindow {
  nativeTheme.themeSource = preferences.theme
  const window = new BrowserWindow({
    ...(rememberedPlace(saved) ?? { width: 1366, height: 768, useContentSize: true }),
    minWidth: 960,
    minHeight: 600,
    title: 'Wildsurge',
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12111a' : '#f6f5fa',
    webPreferences: { ...sandboxed('preload'), zoomFactor: 1.2 ** preferences.zoom },
  })
  if (saved?.maximized) window.maximize()
  reloadOnCrash(window)
  void window.loadURL(pageUrl('index'))
  return window
}
