import type { Handlers } from '../../api/call'
import type { playerCalls } from '../../api/player'
import type { PlayerFeed } from '../player-feed'

export function playerHandlers(feed: PlayerFeed): Handlers<typeof playerCalls> {
  return {
    'toggle-player-screen': () => feed.toggle(),
    'show-left-off': ({ shown }) => feed.showLeftOff(shown),
    'show-odds': ({ command }) => feed.showOdds(command),
  }
}
