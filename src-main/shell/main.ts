// Imports nothing of the game, so that the window can be on its way while the rules load.
import { app, ipcMain, Menu } from 'electron'
import { once } from 'node:events'
import { enableCompileCache } from 'node:module'
import { join, resolve } from 'node:path'
import { lockDown } from './lockdown'
import { declareScheme, servePages } from './pages'
import { Settings } from './settings'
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

const MOST_WAIT_MS = 1_000

async function showThenStart(wanted: () => string | undefined): Promise<Running> {
  await app.whenReady()
  lockDown()
  servePages()
  const settings = new Settings(join(app.getPath('userData'), 'settings.json'))
  const window = createConsole(settings.values)
  // Once the page is on its way its own process has work to do, and this one can load the rules meanwhile.
  await once(window.webContents, 'did-navigate', { signal: AbortSignal.timeout(MOST_WAIT_MS) }).catch(
    () => undefined,
  )
  return (await import('./start')).start(wanted(), window, settings)
}

function launch(wanted: string | undefined): void {
  enableCompileCache(join(app.getPath('userData'), 'Compiled'))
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
