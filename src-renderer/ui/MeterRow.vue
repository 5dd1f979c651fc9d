<script setup lang="ts">
import type { Meter } from '@api/views'
import { computed } from 'vue'

const { meter } = defineProps<{ meter: Meter }>()

/** More pips than this cannot be counted at a glance. */
const MOST_PIPS = 20

const span = computed(() => Math.max(meter.max, meter.value, 1))
const marked = computed(() => Math.min(meter.marked?.amount ?? 0, Math.max(0, meter.value)))
const solid = computed(() => Math.max(0, meter.value) - marked.value)
const pips = computed(() => meter.style === 'pips' && span.value <= MOST_PIPS)
const low = computed(() => meter.colour === 'health' && meter.value <= meter.max / 4)
const note = computed(() =>
  meter.marked?.amount ? `${meter.marked.amount} ${meter.marked.label}` : undefined,
)
const figure = computed(() => `${String(meter.value).replace('-', '−')} / ${meter.max}`)
</script>

<template>
  <div
    class="meter"
    :class="[meter.colour, { low }]"
    role="img"
    :aria-label="`${meter.label} ${meter.value} of ${meter.max}${note ? `, ${note}` : ''}`"
    :title="note"
  >
    <span class="muted">{{ meter.label }}</span>
    <span v-if="pips" class="pips">
      <i
        v-for="pip in Math.max(meter.max, meter.value, 0)"
        :key="pip"
        :class="{ solid: pip <= solid, hatched: pip > solid && pip <= meter.value, over: pip > meter.max }"
      />
    </span>
    <span v-else class="track">
      <i class="solid" :style="{ width: `${(solid / span) * 100}%` }" />
      <i class="hatched" :style="{ width: `${(marked / span) * 100}%` }" />
    </span>
    <span class="figures figure" :class="{ bad: low || meter.value > meter.max }">{{ figure }}</span>
  </div>
</template>

<style scoped>
.meter {
  --fill: var(--accent);
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
.health {
  --fill: var(--good);
}
.strain {
  --fill: var(--warn);
}
.low,
.over {
  --fill: var(--bad);
}
.figure {
  text-align: right;
}
.track {
  display: flex;
  height: 0.5em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--line);
}
.pips {
  display: flex;
  align-items: center;
  gap: 1.5px;
}
.pips i {
  flex: 0 1 0.8em;
  aspect-ratio: 1;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
}
.pips :is(.solid, .hatched) {
  border-color: var(--fill);
}
.solid {
  background: var(--fill);
}
.hatched {
  background: repeating-linear-gradient(45deg, var(--fill) 0 2px, transparent 2px 4px);
}
</style>
