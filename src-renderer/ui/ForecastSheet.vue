<script setup lang="ts">
import type { ForecastView } from '@api/views'
import ChanceList from './ChanceList.vue'
import EntryLines from './EntryLines.vue'

defineProps<{ forecast: ForecastView }>()
</script>

<template>
  <section class="forecast" aria-label="Forecast">
    <p v-if="forecast.refusal" class="bad refusal">{{ forecast.refusal.message }}</p>
    <p v-if="forecast.summary" class="summary" elementtiming="forecast">{{ forecast.summary }}</p>
    <ChanceList :odds="forecast" />
    <p v-if="forecast.caveat" class="small warn">{{ forecast.caveat }}</p>
    <p v-for="detail in forecast.details" :key="detail" class="small muted">{{ detail }}</p>
    <p v-if="forecast.verdict" :class="forecast.verdict.tone">{{ forecast.verdict.text }}</p>
    <EntryLines :lines="forecast.lines" />
    <p v-for="note in forecast.notes" :key="note" class="small muted">{{ note }}</p>
  </section>
</template>

<style scoped>
.forecast {
  display: flex;
  flex-direction: column;
  gap: var(--gap-1);
}
.summary {
  font-size: var(--large);
  font-weight: 550;
}
.refusal {
  font-weight: 550;
}
</style>
