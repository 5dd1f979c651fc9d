import { z } from 'zod'
import { replying } from './call'

export const playerCalls = {
  'toggle-player-screen': replying<void>()(z.undefined()),
}
