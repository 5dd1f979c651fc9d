import { nativeTheme } from 'electron'
import type { appCalls } from '../../api/app'
import type { Handlers } from '../../api/call'
import type { Desk } from '../desk'

export function appHandlers(desk: Desk): Handlers<typeof appCalls> {
  return {
    'watch-view': () => desk.startUpdates(),
    view: () => desk.view(),
    'set-preferences'(set) {
      const preferences = { ...desk.settings.values.preferences, ...set }
      desk.settings.change({ preferences })
      nativeTheme.themeSource = preferences.theme
      desk.parent.webContents.setZoomLevel(preferences.zoom)
      desk.publish()
    },
  }
}
