import type { Preferences } from '@api/app'
import { fileActions } from '../files/actions'
import { saveRiskCards } from '../roster/exporting'
import { useApp } from '../state/app'
import { useCampaign } from '../state/campaign'
import { preloaded } from '../state/dialog'
import { useLayout, type ScreenId } from '../state/layout'
import { ask } from '../state/notices'
import type { AppAction } from './actions'

const CommandPalette = preloaded(() => import('./CommandPalette.vue'))

export const SCREENS: { id: ScreenId; label: string }[] = [
  { id: 'play', label: 'Play' },
  { id: 'party', label: 'Party' },
  { id: 'tables', label: 'Tables' },
  { id: 'journal', label: 'Journal' },
  { id: 'rulings', label: 'Rulings' },
  { id: 'library', label: 'Library' },
  { id: 'spells', label: 'Spells' },
]

/** Those that need no campaign. */
export function appActions(): AppAction[] {
  const { openDialog } = useLayout()
  const zoom = useApp().view?.preferences.zoom ?? 0
  const prefer = (set: Partial<Preferences>) => (): unknown => ask('set-preferences', set)
  const group = 'Window'
  return [
    ...fileActions(),
    {
      id: 'palette',
      group,
      label: 'Find anything',
      keys: ['Mod+K'],
      run: () => openDialog(CommandPalette),
    },
    {
      id: 'shortcuts',
      group,
      label: 'Keyboard shortcuts',
      keys: ['?', 'F1'],
      run: () => openDialog(() => import('./ShortcutSheet.vue')),
    },
    {
      id: 'licences',
      group,
      label: 'Licences',
      run: () => openDialog(() => import('../app/LicencesDialog.vue')),
    },
    { id: 'theme-dark', group, label: 'Dark theme', run: prefer({ theme: 'dark' }) },
    { id: 'theme-light', group, label: 'Light theme', run: prefer({ theme: 'light' }) },
    { id: 'theme-system', group, label: 'System theme', run: prefer({ theme: 'system' }) },
    {
      id: 'zoom-in',
      group,
      label: 'Zoom in',
      keys: ['Mod+='],
      idle: zoom >= 4,
      run: prefer({ zoom: zoom + 0.5 }),
    },
    {
      id: 'zoom-out',
      group,
      label: 'Zoom out',
      keys: ['Mod+-'],
      idle: zoom <= -3,
      run: prefer({ zoom: zoom - 0.5 }),
    },
    { id: 'zoom-reset', group, label: 'Actual size', keys: ['Mod+0'], run: prefer({ zoom: 0 }) },
  ]
}

export function campaignActions(): AppAction[] {
  const { openDialog, show } = useLayout()
  const { view, act } = useCampaign()
  const group = 'Campaign'
  return [
    {
      id: 'import-roster',
      group,
      label: 'Import roster',
      keys: ['Mod+I'],
      run: () => openDialog(() => import('../roster/ImportDialog.vue')),
    },
    {
      id: 'export-log',
      group,
      label: 'Export log',
      keys: ['Mod+E'],
      run: () => openDialog(() => import('../journal/ExportDialog.vue')),
    },
    {
      id: 'short-account',
      group,
      label: 'Short account: the story to read aloud',
      run: () => openDialog(() => import('../journal/BriefDialog.vue')),
    },
    {
      id: 'export-roster',
      group,
      label: 'Export roster',
      run: () => openDialog(() => import('../roster/ExportRosterDialog.vue')),
    },
    { id: 'risk-cards', group, label: 'Save risk cards to print for the players', run: saveRiskCards },
    {
      id: 'add-character',
      group,
      label: 'Add character',
      run: () => openDialog(() => import('../party/AddCharacterDialog.vue')),
    },
    {
      id: 'session',
      group,
      label: 'Start, title or end the game session',
      run: () => openDialog(() => import('../play/SessionDialog.vue')),
    },
    {
      id: 'rename',
      group,
      label: 'Rename the campaign',
      run: () => openDialog(() => import('../play/RenameDialog.vue')),
    },
    ...(['app', 'typed', 'called'] as const)
      .filter((to) => to !== view.roller)
      .map((to) => ({
        id: `dice-${to}`,
        group,
        label: `Use ${to === 'called' ? 'called totals' : `${to} dice`} for this campaign`,
        run: () => act({ type: 'set-dice', to }),
      })),
    {
      id: 'player-screen',
      group: 'Window',
      label: 'Open or close the player screen',
      run: () => ask('toggle-player-screen'),
    },
    ...SCREENS.map(({ id, label }, index) => ({
      id: `screen-${id}`,
      group: 'Window',
      label: `Go to ${label}`,
      keys: [`Mod+${index + 1}`],
      run: () => show(id),
    })),
  ]
}
