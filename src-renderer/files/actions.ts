import type { AppAction } from '../keyboard/actions'
import { useApp } from '../state/app'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import { saveCopy, showBackups } from './save-copy'

export function fileActions(): AppAction[] {
  const { openDialog } = useLayout()
  const { view } = useApp()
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
      idle: !view?.campaign,
      run: () => ask('close-campaign'),
    },
    {
      id: 'save-copy',
      group,
      label: 'Save a copy',
      idle: !view?.campaign,
      run: () => saveCopy(view?.trouble?.remedies.includes('save-copy') ?? false),
    },
    {
      id: 'backups',
      group,
      label: 'Backups: restore an earlier copy',
      idle: !view?.campaign && !view?.trouble?.remedies.includes('backups'),
      run: showBackups,
    },
  ]
}
