import type { Component } from 'vue'
import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import type { Kit } from '../state/kit'
import { useLayout } from '../state/layout'
import CantripDialog from './CantripDialog.vue'
import CastPanel from './CastPanel.vue'
import CounterPanel from './CounterPanel.vue'
import FatigueDialog from './FatigueDialog.vue'
import PanoplyPanel from './PanoplyPanel.vue'
import ResearchPanel from './ResearchPanel.vue'
import RestDialog from './RestDialog.vue'
import SaveDialog from './SaveDialog.vue'
import SightPanel from './SightPanel.vue'
import SpellsPanel from './SpellsPanel.vue'

function actions(): AppAction[] {
  const layout = useLayout()
  const creature = useCampaign().byId.get(layout.selected ?? '')
  const opens = (id: string, label: string, key: string, dialog: Component, props = {}): AppAction => ({
    id,
    group: 'Play',
    label,
    keys: [key],
    idle: !creature,
    run: () => layout.openDialog(dialog, { creature, ...props }),
  })
  return [
    opens('concentration', 'Concentration save', 'O', SaveDialog, { concentration: true }),
    opens('save', 'Roll a save', 'B', SaveDialog),
    opens('fatigue', 'Add or remove fatigue', 'F', FatigueDialog),
    opens('refresh-cantrips', 'Refresh cantrips', 'M', CantripDialog),
  ]
}

export const kit: Kit = {
  panels: [
    { id: 'cast', label: 'Cast', key: 'C', component: CastPanel, commands: ['cast'] },
    { id: 'spells', label: 'Spells', key: 'S', component: SpellsPanel, commands: [] },
    { id: 'counter', label: 'Counter', key: 'Z', component: CounterPanel, commands: ['counterspell'] },
    { id: 'sight', label: 'Sight', key: 'V', component: SightPanel, commands: ['second-sight'] },
    { id: 'panoply', label: 'Panoply', key: 'P', component: PanoplyPanel, commands: ['add-instrument'] },
    { id: 'research', label: 'Research', key: 'Q', component: ResearchPanel, commands: ['start-research'] },
  ],
  rest: RestDialog,
  actions,
}
