import { app, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { Backups } from '../campaign/backups/backups'
import { Updates } from '../campaign/views/updates'
import { Library } from '../library/library'
import { AppState } from './app-state'
import { checkInOwnProcess } from './check-process'
import { callServer, type CallServer } from './ipc'
import { keepLastView, settingsPath } from './last-view'
import { installMenu } from './menu'
import { Settings } from './settings'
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

function closeCampaign(state: AppState): void {
  const { campaign, settings } = state
  state.revisited = null
  const view = state.view()
  if (campaign && !view.trouble) {
    const update = new Updates().next(view, campaign.rules)
    keepLastView({ path: campaign.store.path, settings: settings.values, update }, () =>
      campaign.store.isAsLeft(),
    )
  }
  state.close()
}

/** Opens the campaign that is wanted, or else the last one, in the window that is already there or a new one. */
export function start(wanted: string | undefined, window: BrowserWindow | null): Running {
  const data = app.getPath('userData')
  const state = new AppState(
    new Settings(settingsPath()),
    new Backups(join(data, 'Backups'), checkInOwnProcess),
    new Library(data),
  )
  /** The windows are shut, and only the last backup is still to finish. Another launch meanwhile calls that off. */
  let closing = false
  let finished = false

  app.on('will-quit', (event) => {
    if (finished) return
    event.preventDefault()
    closeCampaign(state)
    closing = true
    void state.backups.idle().then(() => {
      finished = closing
      // Electron ignores a request to quit that is made before this event is over.
      if (finished) setImmediate(() => app.quit())
    })
  })

  installMenu(state)
  adopt(state, window && !window.isDestroyed() ? window : createConsole(state.settings.values))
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
