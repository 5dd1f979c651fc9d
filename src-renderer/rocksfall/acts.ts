import type { Act, Acts } from '@api/views'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import { useTargets } from '../state/targets'
import type { Caster } from './view'

/** The panel starts afresh at each key, and the next key must not have to wait for the list again. */
const latest = shallowRef<{ of: string; listed: Acts } | null>(null)

export function useActs(who: () => string): ComputedRef<Acts | null> {
  const campaign = useCampaign()
  const of = (): string => `${campaign.view.id} ${who()}`
  const asked = useQuery('acts', () => ({ who: who() }))
  watch(asked, (listed) => (latest.value = listed && { of: of(), listed }))
  return computed(() => (latest.value?.of === of() ? latest.value.listed : null))
}

/** Opens the form that plays it. */
export function pick(creature: Caster, { command, group, aim }: Act): void {
  if (group === 'Grapple') return useLayout().openPanel('maneuver', command)
  const [target] = aim?.key === 'target' ? useTargets().likelyTarget(creature) : []
  openForm({ ...command, ...(target && { target }) })
}
