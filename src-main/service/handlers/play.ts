import { setImmediate } from 'node:timers/promises'
import type { Handlers } from '../../api/call'
import type { playCalls } from '../../api/play'
import { loadTray } from '../../campaign/tray'
import { actRisks, actsView } from '../../campaign/views/acts'
import { creatureById, sheetView } from '../../campaign/views/creatures'
import { forecastView } from '../../campaign/views/forecast'
import { hasCode } from '../../store/failure'
import type { AppState } from '../app-state'

export function playHandlers(state: AppState): Handlers<typeof playCalls> {
  let risksAsked = 0
  return {
    async act({ revision, action }) {
      if (action.command.type === 'roll-dice') await loadTray()
      state.change(revision, (campaign) =>
        campaign.act({ ...action, command: state.complete(action.command, action.override) }),
      )
    },
    answer: ({ revision, reply }) => state.change(revision, (campaign) => campaign.answer(reply)),
    undo: ({ revision }) => state.change(revision, (campaign) => campaign.undo()),
    redo: ({ revision }) => state.change(revision, (campaign) => campaign.redo()),
    forecast({ command }) {
      try {
        const { world, rules } = state.shown
        return forecastView(
          { world, rules, taken: state.corrected?.taken ?? undefined },
          state.complete(command),
        )
      } catch (error) {
        if (!hasCode(error, 'lost-spell')) throw error
        const refusal = { code: 'no-spell', message: error.message, overridable: error.overridable } as const
        return {
          refusal,
          summary: '',
          details: [],
          bars: [],
          notes: [],
          targets: [],
          lines: [],
          verdict: null,
        }
      }
    },
    acts: ({ who }) => actsView(state.shown, who),
    /** A long spell list takes a while, so the GM's next key is let in between two acts. */
    async 'act-risks'({ who, target }) {
      const risks: Record<string, number> = {}
      const asked = ++risksAsked
      for (const [label, chance] of actRisks(state.shown, who, target)) {
        risks[label] = chance
        await setImmediate()
        if (asked !== risksAsked) break
      }
      return risks
    },
    sheet: ({ who }) => sheetView(state.shown, creatureById(state.shown.world, who)),
    'risk-chart': ({ who }) =>
      state.shown.rules.riskChart(state.shown.world, creatureById(state.shown.world, who)),
  }
}
