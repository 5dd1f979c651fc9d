import type { Handlers } from '../../api/call'
import type { downtimeCalls } from '../../api/downtime'
import { creatureById } from '../../campaign/views/creatures'
import { recoveryView } from '../../campaign/views/recovery'
import type { AppState } from '../app-state'

const leftOffPage = (): Promise<typeof import('../../campaign/journal/left-off')> =>
  import('../../campaign/journal/left-off')

export function downtimeHandlers(state: AppState): Handlers<typeof downtimeCalls> {
  return {
    recovery: (asked) => recoveryView(state.shown, asked),
    'left-off': async ({ players }) => (await leftOffPage()).leftOff(state.open, players),
    'copy-left-off': async ({ players }) =>
      state.shell.copyText(await (await leftOffPage()).leftOffText(state.open, players)),
    'next-level'({ who, ...choices }) {
      const { world, rules } = state.shown
      return rules.levels.next(world, creatureById(world, who), choices)
    },
  }
}
