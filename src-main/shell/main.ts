import { app } from 'electron'
import { join, resolve } from 'node:path'
import { Desk } from './desk'
import { serveCalls } from './ipc'
import { lockDown } from './lockdown'
import { installMenu } from './menu'
import { declareScheme, servePages } from './pages'
import { Settings } from './settings'
import { openConsole } from './window'

/** Unpackaged, the first plain argument is the app's own folder. */
function campaignIn(argv: string[], folder: string): string | undefined {
  const path = argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .map((argument) => resolve(folder, argument))
    .findLast((argument) => argument !== resolve(app.getAppPath()))
  return path
}

function start(): void {
  const desk = new Desk(new Settings(join(app.getPath('userData'), 'settings.json')))
  let wanted = campaignIn(process.argv, process.cwd()) ?? desk.settings.values.last

  function bringForward(path?: string): void {
    if (!app.isReady()) return void (wanted = path ?? wanted)
    if (path) desk.openUnasked(path)
    if (!desk.window) openConsole(desk)
    desk.window?.show()
  }

  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringForward(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) =>
    bringForward((data as { path?: string } | null)?.path),
  )
  app.on('activate', () => bringForward())
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
  app.on('will-quit', () => desk.campaign?.close())

  declareScheme()
  void app.whenReady().then(() => {
    lockDown()
    servePages()
    serveCalls(desk)
    installMenu(desk)
    // The page loads in its own process while the campaign opens here.
    openConsole(desk)
    if (wanted) desk.openUnasked(wanted)
  })
}

if (app.requestSingleInstanceLock({ path: campaignIn(process.argv, process.cwd()) })) start()
else app.quit()
