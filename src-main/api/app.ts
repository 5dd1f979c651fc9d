import { z } from 'zod'
import { replying } from './call'
import type { Trouble } from './files'
import type { CampaignView, CreatureView, EntryView, Rulebook } from './views'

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

/** A creature of which nothing else has changed. */
export type Wounded = Pick<CreatureView, 'id' | 'wounds' | 'hp'>

/**
 * What differs from the update before. A part of the campaign's view that has not changed is left out, and a
 * creature or an entry that has not is only its id.
 */
export interface ViewUpdate extends Omit<AppView, 'campaign'> {
  campaign:
    | (Partial<Omit<CampaignView, 'creatures' | 'entries'>> & {
        creatures: (CreatureView | Wounded | string)[]
        entries: (EntryView | number)[]
      })
    | null
  /** Only when it is not the one sent before. */
  rulebook: Rulebook | null
}

export interface Licence {
  name: string
  text: string
}

export const appCalls = {
  licences: replying<Licence[]>()(z.undefined()),
  /** A page that has just loaded asks for updates; the first is whole. */
  'watch-view': replying<void>()(z.undefined()),
  view: replying<AppView>()(z.undefined()),
  'set-preferences': replying<void>()(preferences.partial()),
}
