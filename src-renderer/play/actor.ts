import type { CreatureView } from '@api/views'
import { useEventListener } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { nextPaint } from '../state/paint'

/**
 * Whose panel is shown. At a new turn the result is painted first and the panel a frame later, since building it is
 * most of the work. A key or a click that comes sooner brings it at once, so none can reach the last creature's form.
 */
export function useActor(): ComputedRef<CreatureView | undefined> {
  const campaign = useCampaign()
  const layout = useLayout()
  const shown = ref(layout.selected)
  const catchUp = (): void => void (shown.value = layout.selected)
  watch([() => layout.selected, () => campaign.running?.turn], ([selected, turn], [, lastTurn]) => {
    if (turn && lastTurn && turn !== lastTurn && selected === turn && !layout.draft)
      void nextPaint().then(catchUp)
    else catchUp()
  })
  useEventListener(['keydown', 'pointerdown'], catchUp, { capture: true })
  return computed(() => campaign.byId.get(shown.value ?? '') ?? campaign.byId.get(layout.selected ?? ''))
}
