import type { RocksfallCommand, RocksfallDetail, RocksfallOverview } from '@api/commands'
import type { CreatureView } from '@api/views'
import { computed, type ComputedRef } from 'vue'
import { useCampaign } from '../state/campaign'

export type Caster = CreatureView<RocksfallDetail>
export type CommandOf<Type extends RocksfallCommand['type']> = Extract<RocksfallCommand, { type: Type }>

export function useOverview(): ComputedRef<RocksfallOverview> {
  const campaign = useCampaign()
  return computed(() => campaign.view.overview as RocksfallOverview)
}
