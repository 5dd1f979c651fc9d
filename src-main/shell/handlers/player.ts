import type { Handlers } from '../../api/call'
import type { playerCalls } from '../../api/player'
import type { Desk } from '../desk'

export function playerHandlers(desk: Desk): Handlers<typeof playerCalls> {
  void desk
  return { 'toggle-player-screen': () => undefined }
}
