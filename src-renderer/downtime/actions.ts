import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import AwardXpDialog from './AwardXpDialog.vue'
import RecoveryDialog from './RecoveryDialog.vue'
import RemindersDialog from './RemindersDialog.vue'

export function downtimeActions(): AppAction[] {
  const { openDialog, selected } = useLayout()
  const { view, byId, act } = useCampaign()
  const creature = byId.get(selected ?? '')
  const group = 'Between fights'
  return [
    {
      id: 'recovery',
      group,
      label: 'Recovery forecast, and rest until fit',
      keys: ['Shift+R'],
      run: () => openDialog(RecoveryDialog),
    },
    { id: 'award-xp', group, label: 'Award XP', keys: ['Shift+X'], run: () => openDialog(AwardXpDialog) },
    {
      id: 'waive-xp',
      group,
      label: 'Waive the XP on offer',
      idle: !view.xpOffer,
      run: () => act({ type: 'waive-xp' }),
    },
    {
      id: 'level-up',
      group,
      label: `Level up${creature ? ` ${creature.name}` : ''}`,
      idle: !creature,
      run: () => creature && openDialog(() => import('../party/LevelUpDialog.vue'), { creature }),
    },
    {
      id: 'left-off',
      group,
      label: 'Where we left off',
      keys: ['Shift+O'],
      run: () => openDialog(() => import('./LeftOffDialog.vue')),
    },
    {
      id: 'remind',
      group,
      label: 'Reminders and open notes',
      keys: ['Shift+W'],
      run: () => openDialog(RemindersDialog),
    },
    {
      id: 'calendar',
      group,
      label: 'Calendar and today’s date',
      keys: ['Shift+T'],
      run: () => openDialog(() => import('./CalendarDialog.vue')),
    },
  ]
}
