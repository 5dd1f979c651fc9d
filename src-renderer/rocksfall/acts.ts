import type { Act, Acts } from '@api/views'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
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

/** All that the selected creature can do, by name, for the palette. */
export async function findableActs(): Promise<AppAction[]> {
  const creature = useCampaign().byId.get(useLayout().selected ?? '') as Caster | undefined
  if (!creature) return []
  const listed = await ask('acts', { who: creature.id })
  return (listed?.acts ?? []).map((act) => ({
    id: `act ${act.group} ${act.label}`,
    label: `${act.label} · ${creature.name}`,
    group: 'Act',
    run: () => pick(creature, act),
  }))
}
