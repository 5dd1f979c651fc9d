import type { Handlers } from '../../api/call'
import type { Correction, correctionCalls } from '../../api/corrections'
import { commandForm } from '../../campaign/corrections/command-form'
import { completeChange } from '../../campaign/corrections/complete-change'
import { makeCorrection, previewCorrection } from '../../campaign/corrections/preview'
import { revisited } from '../../campaign/corrections/revisit'
import { loadTray } from '../../campaign/tray'
import { copyingFrom } from '../../library/copying'
import type { AppState } from '../app-state'

async function prepare({ change }: Correction): Promise<void> {
  if ('action' in change && change.action.command.type === 'roll-dice') await loadTray()
}

export function correctionHandlers(state: AppState): Handlers<typeof correctionCalls> {
  function completed(correction: Correction): Correction {
    const { change } = correction
    return { ...correction, change: completeChange(state.open, change, copyingFrom(state.library)) }
  }
  return {
    revisit(place) {
      state.revisited = place && revisited(state.open, place.mode, place.entry)
      state.publish()
    },
    'command-form': ({ type }) => commandForm(state.shown, type),
    async 'preview-correction'(correction) {
      await prepare(correction)
      return previewCorrection(state.open, completed(correction))
    },
    async 'make-correction'({ revision, ...correction }) {
      await prepare(correction)
      state.change(revision, (campaign) => makeCorrection(campaign, completed(correction)))
    },
  }
}
