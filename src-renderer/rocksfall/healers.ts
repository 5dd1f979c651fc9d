import type { Option } from '@api/views'
import { computed, type ComputedRef } from 'vue'
import { useCampaign } from '../state/campaign'
import type { Caster } from './view'

/** Those present with their Heal: the party first, and of them the best who is on their feet. */
export function useHealers(): ComputedRef<Option[]> {
  const campaign = useCampaign()
  const rank = ({ kind, down, detail }: Caster): number =>
    Number(down || detail.dying) * 2 + Number(kind === 'npc')
  return computed(() =>
    (campaign.present as Caster[])
      .toSorted((a, b) => rank(a) - rank(b) || b.detail.heal - a.detail.heal)
      .map(({ id, name, detail: { heal } }) => ({
        value: id,
        label: `${name} (Heal ${heal < 0 ? '−' : '+'}${Math.abs(heal)})`,
      })),
  )
}
