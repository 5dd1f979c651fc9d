import type { AppAction } from '../keyboard/actions'
import AttackPanel from '../panels/AttackPanel.vue'
import SavePanel from '../panels/SavePanel.vue'
import { useCampaign } from '../state/campaign'
import { dialog, type Dialog } from '../state/dialog'
import type { Kit } from '../state/kit'
import { useLayout } from '../state/layout'
import CantripDialog from './CantripDialog.vue'
import CastPanel from './CastPanel.vue'
import ConcentrationDialog from './ConcentrationDialog.vue'
import CounterPanel from './CounterPanel.vue'
import { dialogs } from './dialogs'
import FatigueDialog from './FatigueDialog.vue'
import PanoplyPanel from './PanoplyPanel.vue'
import ResearchPanel from './ResearchPanel.vue'
import RestDialog from './RestDialog.vue'
import SightPanel from './SightPanel.vue'
import SpellsPanel from './SpellsPanel.vue'
import TriggerDialog from './TriggerDialog.vue'
import { useOverview, type Caster } from './types'

function actions(): AppAction[] {
  const layout = useLayout()
  const selected = useCampaign().byId.get(layout.selected ?? '') as Caster | undefined
  const opens = (id: string, label: string, key: string, about: (creature: Caster) => Dialog): AppAction => ({
    id,
    group: 'Play',
    label,
    keys: [key],
    idle: !selected,
    run: () => selected && layout.showDialog(about(selected)),
  })
  const { dormant } = useOverview().value
  const waiting = dormant.find(({ caster }) => caster === selected?.id) ?? dormant[0]
  return [
    {
      id: 'trigger-spell',
      group: 'Play',
      label: 'Trigger a dormant spell',
      keys: ['Shift+B'],
      idle: !waiting,
      run: () =>
        waiting &&
        layout.showDialog(dialog(TriggerDialog, { preset: { type: 'trigger-spell', effect: waiting.id } })),
    },
    opens('concentration', 'Concentration save', 'O', (creature) =>
      dialog(ConcentrationDialog, { creature }),
    ),
    opens('fatigue', 'Add or remove fatigue', 'F', (creature) => dialog(FatigueDialog, { creature })),
    opens('refresh-cantrips', 'Refresh cantrips', 'M', (creature) => dialog(CantripDialog, { creature })),
  ]
}

export const kit: Kit = {
  panels: [
    { id: 'cast', label: 'Cast', key: 'C', component: CastPanel, commands: ['cast'] },
    { id: 'attack', label: 'Attack', key: 'Z', component: AttackPanel, commands: ['attack'] },
    { id: 'save', label: 'Save', key: 'S', component: SavePanel, commands: ['save'] },
    { id: 'spells', label: 'Spells', key: 'B', component: SpellsPanel, commands: [] },
    {
      id: 'counter',
      label: 'Counter',
      key: 'Shift+C',
      component: CounterPanel,
      commands: ['counterspell'],
      magic: true,
    },
    { id: 'sight', label: 'Sight', key: 'V', component: SightPanel, commands: ['second-sight'], magic: true },
    {
      id: 'panoply',
      label: 'Panoply',
      key: 'P',
      component: PanoplyPanel,
      commands: ['add-instrument'],
      magic: true,
      downtime: true,
    },
    {
      id: 'research',
      label: 'Research',
      key: 'Q',
      component: ResearchPanel,
      commands: ['start-research'],
      magic: true,
      downtime: true,
    },
  ],
  opening({ casts, combat }) {
    if (casts) return 'cast'
    return combat?.routines.length ? 'attack' : 'damage'
  },
  defence: 'Def',
  advantage: true,
  usualCheck: 'wits',
  rest: dialog(RestDialog),
  dialogs,
  actions,
}
