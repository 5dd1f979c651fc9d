import type { AppAction } from '../keyboard/actions'
import { useLayout } from '../state/layout'
import RemindersDialog from './RemindersDialog.vue'

export function downtimeActions(): AppAction[] {
  const { openDialog } = useLayout()
  const group = 'Between fights'
  return [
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
