import { z } from 'zod'
import { name } from '../rules/core/values'
import { rulesId, type RulesId } from '../rules/core/world'
import { replying } from './call'

export interface RecentCampaign {
  path: string
  name: string
  rules: RulesId
}

/** Only the main process picks paths: a window asks for a dialog, or names one from the recent list. */
export const fileCalls = {
  'new-campaign': replying<void>()(z.object({ name, rules: rulesId })),
  'open-sample': replying<void>()(z.object({ rules: rulesId })),
  'open-campaign': replying<void>()(z.undefined()),
  'open-recent': replying<void>()(z.object({ path: z.string().max(4_096) })),
  'close-campaign': replying<void>()(z.undefined()),
  'recent-campaigns': replying<RecentCampaign[]>()(z.undefined()),
}
