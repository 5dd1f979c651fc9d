// Imports nothing of the game: the service loads that in its own thread, while this one starts the window.
import { createBirpc } from 'birpc'
import { app, dialog, ipcMain, Menu } from 'electron'
import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { messageOf, type Result } from '../api/problem'
import type { Launch, Remote, Service, Shell } from '../service/link'
import { Desktop } from './desktop'
import { lockDown } from './lockdown'
import { built, declareScheme, servePages } from './pages'

const STRANGER: Result<never> = {
  ok: false,
  code: 'bad-sender',
  message: 'Only the console can ask for that.',
  overridable: false,
}

/** Unpackaged, the first plain argument is the app's own folder. */
function campaignIn(argv: string[], folder: string): string | undefined {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .map((argument) => resolve(folder, argument))
    .findLast((argument) => argument !== resolve(app.getAppPath()))
}

function startService(workerData: Launch): Worker {
  return new Worker(built('main', 'service.js'), { workerData }).on('error', (error) => {
    dialog.showErrorBox('Wildsurge has to close', `All that was played is saved. ${messageOf(error)}`)
    app.exit(1)
  })
}

function launch(wanted: string | undefined): void {
  const thread = startService({ dataFolder: app.getPath('userData'), wanted })
  const desktop = new Desktop(() => service)
  const service: Remote<Service> = createBirpc<Service, Shell>(desktop, {
    post: (message) => thread.postMessage(message),
    on: (listener) => void thread.on('message', listener),
    bind: 'functions',
    timeout: -1,
  })
  let closed = false

  ipcMain.handle('wildsurge:call', (event, name: unknown, input: unknown) =>
    desktop.isFromConsole(event) ? service.serve(name, input) : STRANGER,
  )
  app.once('ready', () => {
    lockDown()
    servePages()
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void service.bringForward(path)
  })
  app.on('second-instance', (_event, _argv, _folder, told) => {
    void service.bringForward((told as { path?: string } | null)?.path)
  })
  app.on('activate', () => void service.bringForward())
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
  app.on('will-quit', (event) => {
    if (closed) return
    event.preventDefault()
    void service.close()
  })
  thread.on('exit', () => {
    closed = true
    app.quit()
  })

  // Or Electron would build its default menu first.
  Menu.setApplicationMenu(null)
  declareScheme()
}

const path = campaignIn(process.argv, process.cwd())
if (app.requestSingleInstanceLock({ path })) launch(path)
else app.quit()
