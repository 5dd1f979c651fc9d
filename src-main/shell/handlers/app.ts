import { nativeTheme } from 'electron'
import type { appCalls } from '../../api/app'
import type { Handlers } from '../../api/call'
import type { AppState } from '../app-state'
import { licences } from '../licences'

export function appHandlers(state: AppState): Handlers<typeof appCalls> {
  return {
    'watch-view': () => state.startUpdates(),
    licences,
    view: () => state.view(),
    'set-preferences'(set) {
      const preferences = { ...state.settings.values.preferences, ...set }
      state.settings.change({ preferences })
      nativeTheme.themeSource = preferences.theme
      state.parent.webContents.setZoomLevel(preferences.zoom)
      state.publish()
    },
  }
}
