import type { RedAgeCommand } from '@api/commands'
import type { CreatureView } from '@api/views'
import { dialog, type Dialog } from '../state/dialog'
import type { FormDialogs } from '../state/forms'
import CantripDialog from './CantripDialog.vue'
import ConcentrationDialog from './ConcentrationDialog.vue'
import FatigueDialog from './FatigueDialog.vue'
import InstrumentDialog from './InstrumentDialog.vue'
import InvestDialog from './InvestDialog.vue'
import QuestionDialog from './QuestionDialog.vue'
import RestDialog from './RestDialog.vue'
import TriggerDialog from './TriggerDialog.vue'
import type { Caster, Instrument } from './types'

type Opener<Preset> = (preset: Preset, who: CreatureView | undefined) => Dialog | undefined

function ofCaster<Preset>(
  open: (props: { creature: Caster; preset: Preset }) => Dialog | undefined,
): Opener<Preset> {
  return (preset, who) => who && open({ creature: who as Caster, preset })
}

function ofInstrument<Preset extends { instrument: string }>(
  open: (props: { creature: Caster; preset: Preset; instrument: Instrument }) => Dialog | undefined,
): Opener<Preset> {
  return ofCaster(({ creature, preset }) => {
    const instrument = creature.detail.instruments.find(({ label, name }) =>
      [label, name].includes(preset.instrument),
    )
    return instrument && open({ creature, preset, instrument })
  })
}

export const dialogs: FormDialogs<RedAgeCommand> = {
  'ask-question': ofCaster((props) => dialog(QuestionDialog, props)),
  concentration: ofCaster((props) => dialog(ConcentrationDialog, props)),
  fatigue: (preset) => dialog(FatigueDialog, { preset }),
  invest: ofInstrument((props) => dialog(InvestDialog, props)),
  'refresh-cantrips': ofCaster(({ creature }) => dialog(CantripDialog, { creature })),
  rest: (preset) => dialog(RestDialog, { preset }),
  'set-instrument': ofInstrument((props) =>
    (props.preset.name ?? props.preset.benefit) === undefined ? undefined : dialog(InstrumentDialog, props),
  ),
  'trigger-spell': (preset) => dialog(TriggerDialog, { preset }),
}
