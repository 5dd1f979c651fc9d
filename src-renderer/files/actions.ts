import type { AppAction } from '../keyboard/actions'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'

export function fileActions(): AppAction[] {
  const { openDialog } = useLayout()
  const group = 'Campaign'
  return [
    {
      id: 'new-campaign',
      group,
      label: 'New campaign',
      keys: ['Mod+N'],
      run: () => openDialog(() => import('./NewCampaignDialog.vue')),
    },
    { id: 'open-campaign', group, label: 'Open campaign', keys: ['Mod+O'], run: () => ask('open-campaign') },
    {
      id: 'close-campaign',
      group,
      label: 'Close campaign and show recent ones',
      run: () => ask('close-campaign'),
    },
  ]
}
