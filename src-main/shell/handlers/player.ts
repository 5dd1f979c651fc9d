import type { Handlers } from '../../api/call'
import type { playerCalls } from '../../api/player'
import type { Desk } from '../desk'
import { PlayerWindow } from '../player-window'

export function playerHandlers(desk: Desk): Handlers<typeof playerCalls> {
  const window = new PlayerWindow(desk)
  return { 'toggle-player-screen': () => window.toggle() }
}
