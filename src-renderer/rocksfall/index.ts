import { fillPanel } from '../keyboard/play-actions'
import type { Kit } from '../state/kit'
import { useLayout } from '../state/layout'
import BodyPanel from './BodyPanel.vue'
import BurnStrainPanel from './BurnStrainPanel.vue'
import CasterSheet from './CasterSheet.vue'
import CastPanel from './CastPanel.vue'
import ConcentrationPanel from './ConcentrationPanel.vue'
import FosPanel from './FosPanel.vue'
import { INJURIES } from './injuries'
import RestDialog from './RestDialog.vue'
import TableOne from './TableOne.vue'

export const kit: Kit = {
  panels: [
    { id: 'cast', label: 'Cast', key: 'C', component: CastPanel, commands: ['cast'] },
    { id: 'fos', label: 'Take fos', key: 'F', component: FosPanel, commands: ['take-fos'] },
    {
      id: 'concentration',
      label: 'Concentration',
      key: 'O',
      component: ConcentrationPanel,
      commands: ['concentrate'],
    },
    { id: 'burn', label: 'Burn strain', key: 'B', component: BurnStrainPanel, commands: ['burn-strain'] },
    {
      id: 'body',
      label: 'Injury',
      key: 'V',
      component: BodyPanel,
      commands: INJURIES.map(({ value }) => value),
    },
  ],
  rest: RestDialog,
  sheet: CasterSheet,
  charts: [{ id: '1', name: 'Table 1: which backlash', component: TableOne }],
  actions: () => [
    ...INJURIES.map(({ value: type, label }) => ({
      id: type,
      group: 'Play',
      label,
      idle: !useLayout().selected,
      run: () => fillPanel({ type, who: useLayout().selected }),
    })),
    {
      id: 'give-fos',
      group: 'Play',
      label: 'Find, buy or hand over fos',
      run: () => useLayout().openDialog(() => import('./GiveFosDialog.vue')),
    },
    {
      id: 'metamagic',
      group: 'Campaign',
      label: 'Add a metamagic feat',
      run: () => useLayout().openDialog(() => import('./MetamagicDialog.vue')),
    },
  ],
}
