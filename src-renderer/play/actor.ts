import type { CreatureView } from '@api/views'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, watch, type ComputedRef } from 'vue'
import { useApp } from '../state/app'
import { useCampaign } from '../state/campaign'
import { kits } from '../state/kit'
import { useLayout } from '../state/layout'

export interface Actor {
  creature: CreatureView
  /** Null leaves it to the creature. */
  panel: string | null
  /** Whose turn it is. Each turn starts the form afresh. */
  turn: string | null
}

/**
 * Whose panel is shown. At a new turn the result is painted first, and the last panel stays until the next can be
 * drawn whole. A key or a click that comes sooner brings it at once, so none can reach the last creature's form.
 */
export function useActor(): ComputedRef<Actor | undefined> {
  const app = useApp()
  const campaign = useCampaign()
  const layout = useLayout()
  const wanted = computed(() => ({
    who: layout.selected,
    panel: layout.panel,
    turn: campaign.running?.turn ?? null,
  }))
  const shown = shallowRef(wanted.value)
  const catchUp = (): void => void (shown.value = wanted.value)

  async function afterResult(creature: CreatureView, painted: Promise<unknown>): Promise<void> {
    await Promise.all([painted, kits[campaign.view.rules].prepare?.(creature)])
    catchUp()
    await nextTick()
  }

  watch(wanted, ({ who, turn, panel }, before) => {
    const creature = campaign.byId.get(who ?? '')
    if (creature && who === turn && before.turn && turn !== before.turn && !layout.draft)
      app.holdQueries(afterResult(creature, app.drawn()))
    else if (who !== before.who || turn !== before.turn || panel !== before.panel) catchUp()
  })
  useEventListener(['keydown', 'pointerdown'], catchUp, { capture: true })
  return computed(() => {
    const { who, ...rest } = shown.value
    const creature = campaign.byId.get(who ?? '') ?? campaign.byId.get(layout.selected ?? '')
    return creature && { creature, ...rest }
  })
}
