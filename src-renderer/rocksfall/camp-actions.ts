import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import BrewDialog from './BrewDialog.vue'
import DrinkDialog from './DrinkDialog.vue'
import { useOverview } from './view'

export function campActions(): AppAction[] {
  const { openDialog, selected } = useLayout()
  const { act } = useCampaign()
  const { broken } = useOverview().value.camp
  const group = 'Between fights'
  return [
    {
      id: 'drink',
      group: 'Play',
      label: 'Drink a potion',
      keys: ['P'],
      idle: !selected,
      run: () => openDialog(DrinkDialog),
    },
    {
      id: 'brew',
      group,
      label: 'Brew a potion',
      keys: ['Shift+P'],
      idle: !selected,
      run: () => openDialog(BrewDialog),
    },
    {
      id: 'give-potion',
      group,
      label: 'Find, buy or hand over a potion',
      run: () => openDialog(() => import('./GivePotionDialog.vue')),
    },
    {
      id: 'process-fos',
      group,
      label: 'Process roots into fos',
      idle: !selected,
      run: () => openDialog(() => import('./ProcessFosDialog.vue')),
    },
    {
      id: 'wake',
      group,
      label: 'Wake the sleepers',
      idle: !broken?.asleep.length,
      run: () => act({ type: 'wake' }),
    },
    {
      id: 'end-rest',
      group,
      label: 'Break camp: give up the rest of the night',
      idle: !broken,
      run: () => act({ type: 'end-rest' }),
    },
  ]
}
