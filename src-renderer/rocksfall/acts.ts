import type { Act, Acts, CreatureView } from '@api/views'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import type { OpenForm } from '../state/kit'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import { useQuery } from '../state/query'
import { useTargets } from '../state/targets'
import type { Caster } from './view'

/** The panel starts afresh at each key, and the next key must not have to wait for the list again. */
const latest = shallowRef<{ of: string; listed: Acts } | null>(null)
/** For the creature whose turn is about to be shown. */
const ahead = shallowRef<typeof latest.value>(null)

const keyOf = (who: string): string => `${useCampaign().view.id} ${who}`

export async function prepareActs({ id: who }: CreatureView): Promise<void> {
  const of = keyOf(who)
  const listed = await ask('acts', { who })
  if (listed) ahead.value = { of, listed }
}

export function useActs(who: () => string): ComputedRef<Acts | null> {
  const of = (): string => keyOf(who())
  const asked = useQuery('acts', () => ({ who: who() }))
  watch(asked, (listed) => {
    latest.value = listed && { of: of(), listed }
    if (ahead.value?.of === of()) ahead.value = null
  })
  return computed(() => [ahead.value, latest.value].find((one) => one?.of === of())?.listed ?? null)
}

/** Opens the form that plays it. */
export function pick(creature: Caster, { command, group, aim }: Act, openForm: OpenForm): void {
  if (group === 'Grapple') return useLayout().openPanel('maneuver', command)
  const [target] = aim?.key === 'target' ? useTargets().likelyTarget(creature) : []
  openForm({ ...command, ...(target && { target }) })
}

/** All that the selected creature can do, by name, for the palette. */
export async function findableActs(openForm: OpenForm): Promise<AppAction[]> {
  const creature = useCampaign().byId.get(useLayout().selected ?? '') as Caster | undefined
  if (!creature) return []
  const listed = await ask('acts', { who: creature.id })
  return (listed?.acts ?? []).map((act) => ({
    id: `act ${act.group} ${act.label}`,
    label: `${act.label} · ${creature.name}`,
    group: 'Act',
    run: () => pick(creature, act, openForm),
  }))
}
