<script setup lang="ts">
import type { Chart } from '@api/journal'

defineProps<{ chart: Chart }>()
</script>

<template>
  <figure>
    <figcaption class="row">
      <strong class="grow clip">{{ chart.name }}</strong>
      <span
        v-for="{ label, second } in chart.series"
        :key="label"
        class="small muted key"
        :class="{ second }"
        >{{ label }}</span
      >
    </figcaption>
    <svg :viewBox="chart.viewBox" role="img" :aria-label="chart.description">
      <path class="grid" :d="chart.grid" />
      <text
        v-for="({ x, y, anchor, text }, index) in chart.labels"
        :key="index"
        :x="x"
        :y="y"
        :text-anchor="anchor"
      >
        {{ text }}
      </text>
      <path
        v-for="{ label, second, path } in chart.series"
        :key="label"
        class="series"
        :class="{ second }"
        :d="path"
      />
    </svg>
  </figure>
</template>

<style scoped>
svg {
  display: block;
}
text {
  fill: var(--muted);
  font-size: 10.5px;
}
.grid {
  stroke: var(--line);
}
.series {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  stroke-linejoin: round;
}
.series.second {
  stroke: var(--warn);
  stroke-dasharray: 4 3;
}
.key::before {
  content: '';
  display: inline-block;
  width: 1.4em;
  margin: 0 var(--gap-1) 0.3em 0;
  border-top: 2px solid var(--accent);
}
.key.second::before {
  border-top: 2px dashed var(--warn);
}
</style>
