import type { Handlers } from '../../api/call'
import type { playerCalls } from '../../api/player'
import type { AppState } from '../app-state'
import { PlayerWindow } from '../player-window'

export function playerHandlers(state: AppState): Handlers<typeof playerCalls> {
  const window = new PlayerWindow(state)
  return {
    'toggle-player-screen': () => window.toggle(),
    'show-left-off': ({ shown }) => window.showLeftOff(shown),
    'show-odds': ({ command }) => window.showOdds(command),
  }
}
