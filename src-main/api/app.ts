import { z } from 'zod'
import { replying } from './call'
import type { Trouble } from './files'
import type { CampaignView } from './views'

export const preferences = z.object({
  theme: z.enum(['system', 'dark', 'light']),
  /** Chromium's zoom level: 0 is 100%. */
  zoom: z.number().min(-3).max(5),
})
export type Preferences = z.infer<typeof preferences>

export interface AppView {
  campaign: CampaignView | null
  preferences: Preferences
  trouble: Trouble | null
}

export const appCalls = {
  view: replying<AppView>()(z.undefined()),
  'set-preferences': replying<void>()(preferences.partial()),
}
