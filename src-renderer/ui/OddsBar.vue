<script setup lang="ts">
import type { Bar } from '@api/views'
import { computed } from 'vue'
import { percent } from './percent'

const { bars } = defineProps<{ bars: Bar[] }>()
const possible = computed(() => bars.filter(({ chance }) => chance > 0))
</script>

<template>
  <ul class="bar" aria-label="Odds">
    <li
      v-for="bar in possible"
      :key="bar.label"
      :class="`is-${bar.tone}`"
      :style="{ flexGrow: bar.chance * 1000 }"
    >
      {{ percent(bar.chance) }} {{ bar.label }}
    </li>
  </ul>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  gap: 2px;
  overflow: hidden;
  border-radius: var(--radius);
}
/* A narrow band keeps room for its words, so that no risk is told by colour alone. */
li {
  flex-basis: 0;
  min-width: fit-content;
  padding: 3px var(--gap-2);
  background: var(--muted);
  color: var(--on-colour);
  font-weight: 600;
}
.is-good {
  background: var(--good);
}
.is-warn {
  background: var(--warn);
}
.is-bad {
  background: var(--bad);
}
</style>
