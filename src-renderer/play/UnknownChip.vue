<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useLayout } from '../state/layout'
import { unknownText } from './secrets'

/** More than this, and the rest are only counted. */
const MOST_NAMED = 3

const { creature } = defineProps<{ creature: CreatureView }>()
const layout = useLayout()
const unknown = computed(() => [...creature.unknown, ...creature.movedBySecrets])
const named = computed(() => {
  const labels = [...new Set(unknown.value.map(({ label }) => label))]
  const rest = labels.length - MOST_NAMED
  return `${labels.slice(0, MOST_NAMED).join(', ')}${rest > 0 ? ` +${rest}` : ''}`
})

function open(): void {
  void layout.openDialog(() => import('./RevealDialog.vue'), { first: creature.id })
}
</script>

<template>
  <button type="button" class="chip" :title="unknown.map(unknownText).join('\n')" @click.stop="open">
    <EyeOff /> Secret: {{ named }}
  </button>
</template>

<style scoped>
.chip svg {
  width: 1em;
  height: 1em;
  vertical-align: -0.15em;
}
</style>
