import { app, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { Backups } from '../campaign/backups/backups'
import { Library } from '../library/library'
import { AppState } from './app-state'
import { checkInOwnProcess } from './check-process'
import { callServer, type CallServer } from './ipc'
import { installMenu } from './menu'
import type { Settings } from './settings'
import { createConsole } from './window'

export interface Running {
  serve: CallServer
  /** For another launch, or a click on the Dock. */
  bringForward(path?: string): void
}

function adopt(state: AppState, window: BrowserWindow): void {
  state.window = window
  window.on('close', () =>
    state.settings.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
  )
  window.on('closed', () => (state.window = null))
}

/** Opens the campaign that is wanted, or else the last one, in the window that is on its way. */
export function start(wanted: string | undefined, window: BrowserWindow, settings: Settings): Running {
  const data = app.getPath('userData')
  const state = new AppState(
    settings,
    new Backups(join(data, 'Backups'), checkInOwnProcess),
    new Library(data),
  )
  /** The windows are shut, and only the last backup is still to finish. Another launch meanwhile calls that off. */
  let closing = false
  let finished = false

  app.on('will-quit', (event) => {
    if (finished) return
    event.preventDefault()
    state.revisited = null
    state.close()
    closing = true
    void state.backups.idle().then(() => {
      finished = closing
      // Electron ignores a request to quit that is made before this event is over.
      if (finished) setImmediate(() => app.quit())
    })
  })

  installMenu(state)
  adopt(state, window.isDestroyed() ? createConsole(settings.values) : window)
  const first = wanted ?? state.settings.values.last
  if (first) state.openPath(first)

  return {
    serve: callServer(state),
    bringForward(path) {
      if (closing) path ??= state.settings.values.last ?? undefined
      closing = false
      if (path && !state.holds(path)) state.openPath(path)
      if (!state.window) adopt(state, createConsole(state.settings.values))
      state.window?.show()
    },
  }
}
