<script setup lang="ts">
import type { Meter } from '@api/views'
import { computed } from 'vue'
import MeterRow from './MeterRow.vue'

const { hp, meters } = defineProps<{ hp: { current: number; max: number } | null; meters: Meter[] }>()
const all = computed((): Meter[] =>
  hp
    ? [{ key: 'hp', label: 'HP', value: hp.current, max: hp.max, style: 'bar', colour: 'health' }, ...meters]
    : meters,
)
</script>

<template>
  <div class="meters"><MeterRow v-for="meter in all" :key="meter.key" :meter="meter" /></div>
</template>

<style scoped>
.meters {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 var(--gap-2);
}
</style>
