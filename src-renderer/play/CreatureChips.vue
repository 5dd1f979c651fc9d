<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useLayout } from '../state/layout'
import EffectChip from './EffectChip.vue'
import { effectText, fitting, worstFirst, type Status } from './statuses'
import UnknownChip from './UnknownChip.vue'

const { creature, rows } = defineProps<{
  creature: CreatureView
  /** What does not fit in this many is only counted. */
  rows?: number
}>()
const layout = useLayout()
// Not `useElementSize`, which has the whole page laid out as it mounts.
const width = ref(230)
useResizeObserver(useTemplateRef('root'), ([box]) => (width.value = box?.contentRect.width ?? 0))
const blocked = computed(() => (creature.casts ? creature.blocked : []))
/** An effect that is the only thing in the way says so itself, which saves the card a line. */
const culprit = computed(() =>
  blocked.value.length === 1
    ? creature.effects.find(({ label, pending }) => !pending && label === blocked.value[0])
    : undefined,
)
const SECRET: Status = { label: 'Secret: hit points', tone: 'warn' }
const all = computed(() => {
  const own: Status[] = []
  if (blocked.value.length > 0 && !culprit.value)
    own.push({ label: `Cannot cast: ${blocked.value.join(', ')}`, tone: 'bad' })
  if (creature.unknown.length + creature.movedBySecrets.length > 0) own.push(SECRET)
  if (creature.tempHp) own.push({ label: `+${creature.tempHp} temporary HP`, tone: 'good' })
  return worstFirst(creature, own)
})
const texts = computed(() =>
  all.value.map(({ label, effect }) => (effect ? effectText(effect, effect === culprit.value) : label)),
)
const shown = computed(() =>
  rows && width.value ? fitting(texts.value, width.value, rows) : all.value.length,
)
const rest = computed(() => texts.value.slice(shown.value))
</script>

<template>
  <div ref="root" class="row wrap chips">
    <template v-for="status in all.slice(0, shown)" :key="status.effect?.id ?? status.label">
      <EffectChip v-if="status.effect" :effect="status.effect" :stops-casting="status.effect === culprit" />
      <UnknownChip v-else-if="status === SECRET" :creature="creature" />
      <span v-else class="chip" :class="status.tone" :title="status.detail">{{ status.label }}</span>
    </template>
    <button
      v-if="rest.length > 0"
      type="button"
      class="chip"
      :title="`${rest.join('\n')}\nPress . to show all`"
      @click="layout.wholeCards = true"
    >
      +{{ rest.length }}<span class="unseen"> more: {{ rest.join(', ') }}</span>
    </button>
  </div>
</template>

<style scoped>
.chips {
  position: relative;
  gap: 2px 3px;
}
</style>
