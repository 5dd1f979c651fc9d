import { join } from 'node:path'
import { Backups } from '../campaign/backups/backups'
import { Library } from '../library/library'
import { AppState } from './app-state'
import { copyChecker } from './check-copy'
import type { Launch, Remote, Service, Shell } from './link'
import { PlayerFeed } from './player-feed'
import { callServer } from './serve'
import type { Settings } from './settings'

/** Opens the campaign that is wanted, or else the last one, for the window that is on its way. */
export function start({ dataFolder, wanted }: Launch, shell: Remote<Shell>, settings: Settings): Service {
  /** The windows are shut, and only the last backup is still to finish. */
  let closing = false
  const check = copyChecker(shell, () => closing)
  const backups = new Backups(join(dataFolder, 'Backups'), check)
  const state = new AppState(shell, settings, backups, new Library(dataFolder))
  const players = new PlayerFeed(state)
  const first = wanted ?? settings.values.last
  if (first) state.openPath(first)

  return {
    serve: callServer(state, players),
    bringForward(path) {
      if (closing) path ??= settings.values.last ?? undefined
      closing = false
      if (path && !state.holds(path)) state.openPath(path)
      void shell.showConsole(settings.values)
    },
    consoleClosing: (window) => settings.change({ window }),
    playersWatch: (watching) => players.watch(watching),
    async close() {
      closing = true
      state.revisited = null
      state.close()
      await backups.idle()
      // It ends this thread alone, and lets an unfinished export take its draft away.
      if (closing) process.exit()
    },
  }
}
