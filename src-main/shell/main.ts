// Imports nothing of the game, so that the window can be on its way while the rules load.
import { app, ipcMain, Menu, type BrowserWindow } from 'electron'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { readLastView } from './last-view'
import { lockDown } from './lockdown'
import { declareScheme, servePages } from './pages'
import type { Running } from './start'
import { createConsole } from './window'

/** Unpackaged, the first plain argument is the app's own folder. */
function campaignIn(argv: string[], folder: string): string | undefined {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .map((argument) => resolve(folder, argument))
    .findLast((argument) => argument !== resolve(app.getAppPath()))
}

/** In the page. */
const PAINTED = `new Promise((done) => new PerformanceObserver(() => done()).observe({ type: 'largest-contentful-paint', buffered: true }))`

/** A window that opens out of sight never paints. */
const MOST_WAIT_MS = 1_000

/**
 * Drawing needs this process now and then, so the rules load only once it is done. A page that is late is sent nothing,
 * as it may by then have the campaign's own view.
 */
async function draw({ webContents }: BrowserWindow, update: string): Promise<void> {
  const signal = AbortSignal.timeout(MOST_WAIT_MS)
  await once(webContents, 'dom-ready', { signal })
  webContents.send('wildsurge:view', update)
  await Promise.race([webContents.executeJavaScript(PAINTED), once(signal, 'abort')])
}

async function showThenStart(wanted: () => string | undefined): Promise<Running> {
  await app.whenReady()
  lockDown()
  servePages()
  const last = readLastView(wanted())
  const window = last && createConsole(last.settings)
  if (window) await draw(window, last.update).catch(() => undefined)
  return (await import('./start')).start(wanted(), window)
}

function launch(wanted: string | undefined): void {
  const running = showThenStart(() => wanted)

  function bringForward(path?: string): void {
    wanted = path ?? wanted
    void running.then((started) => started.bringForward(path))
  }

  ipcMain.handle('wildsurge:call', async (event, name: unknown, input: unknown) =>
    (await running).serve(event, name, input),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringForward(path)
  })
  app.on('second-instance', (_event, _argv, _folder, told) =>
    bringForward((told as { path?: string } | null)?.path),
  )
  app.on('activate', () => bringForward())
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())

  // Or Electron would build its default menu first.
  Menu.setApplicationMenu(null)
  declareScheme()
}

const path = campaignIn(process.argv, process.cwd())
if (app.requestSingleInstanceLock({ path })) launch(path)
else app.quit()
