import type { Handlers } from '../../api/call'
import type { downtimeCalls } from '../../api/downtime'
import { creatureById } from '../../campaign/views/creatures'
import type { AppState } from '../app-state'

export function downtimeHandlers(state: AppState): Handlers<typeof downtimeCalls> {
  return {
    'next-level'({ who, ...choices }) {
      const { world, rules } = state.shown
      return rules.levels.next(world, creatureById(world, who), choices)
    },
  }
}
