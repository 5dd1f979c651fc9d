<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import { worstFirst } from '../play/statuses'

/** More than this, and the rest are only counted. */
const MOST_NAMED = 3

const { creature } = defineProps<{ creature: CreatureView; lead?: string }>()

/** The lesser things about a character are on their card. An NPC has none, so its row has every effect. */
const statuses = computed(() =>
  worstFirst(creature).filter(
    ({ tone, effect }) =>
      tone === 'bad' ||
      (effect && !effect.pending && !effect.counter && (tone === 'warn' || creature.kind === 'npc')),
  ),
)
/** A zone goes unnamed beside what it has done: "Web (grappled)". */
const apart = computed(() =>
  statuses.value.filter(
    ({ label, effect }) =>
      effect?.kind !== 'zone' || !statuses.value.some((one) => one.label.startsWith(`${label} (`)),
  ),
)
/** Two effects of one name read as one. */
const named = computed(() => [
  ...new Map(
    apart.value.map(({ label, tone, effect }) => [
      effect?.count ? `${label} (${effect.count})` : label,
      tone,
    ]),
  ),
])
const whole = computed(() =>
  statuses.value.map(({ label, effect }) => (effect?.left ? `${label} · ${effect.left}` : label)),
)
</script>

<template>
  <p v-if="statuses.length > 0" class="small muted status" :title="whole.join('\n')">
    {{ lead }}
    <template v-for="([label, tone], index) in named.slice(0, MOST_NAMED)" :key="index"
      >{{ index > 0 ? ', ' : '' }}<span :class="tone">{{ label }}</span></template
    >{{ named.length > MOST_NAMED ? ` +${named.length - MOST_NAMED}` : '' }}
  </p>
</template>

<style scoped>
.status {
  grid-column: 2 / -1;
  margin-top: -3px;
  padding-bottom: 2px;
  line-height: 1.25;
}
.bad {
  font-weight: 650;
}
</style>
