import type { appCalls } from '../../api/app'
import type { Handlers } from '../../api/call'
import type { AppState } from '../app-state'

export function appHandlers(state: AppState): Handlers<typeof appCalls> {
  return {
    'watch-view': () => state.startUpdates(),
    licences: () => state.shell.licences(),
    view: () => state.view(),
    async 'set-preferences'(set) {
      const preferences = { ...state.settings.values.preferences, ...set }
      state.settings.change({ preferences })
      await state.shell.applyPreferences(preferences)
      state.publish()
    },
  }
}
