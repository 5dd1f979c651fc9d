<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '../state/query'
import { percent } from '../ui/percent'

const { who } = defineProps<{ who: string }>()
const chart = useQuery('risk-chart', () => ({ who }))

/** Each outcome has its own column of figures, so the plot reads without colour. */
const outcomes = computed(() => {
  const bars = chart.value?.scenarios.flatMap(({ columns }) => columns.flatMap((column) => column.bars)) ?? []
  return [...new Map(bars.map(({ label, tone }) => [label, tone]))].map(([label, tone]) => ({ label, tone }))
})
</script>

<template>
  <section v-if="chart" class="stack" aria-label="Risk chart">
    <h3 class="heading">Risk chart</h3>
    <table v-for="{ label, columns } in chart.scenarios" :key="label" class="small">
      <caption>
        {{
          label
        }}
      </caption>
      <thead>
        <tr>
          <th colspan="2" scope="col" class="axis">{{ chart.axis }}</th>
          <th v-for="outcome in outcomes" :key="outcome.label" scope="col" :class="outcome.tone">
            {{ outcome.label }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="column in columns" :key="column.label">
          <th scope="row" class="figures axis">{{ column.label }}</th>
          <td v-if="column.refusal" :colspan="outcomes.length + 1" class="muted axis">
            {{ column.refusal }}
          </td>
          <template v-else>
            <td class="plot">
              <span class="bars"
                ><i
                  v-for="bar in column.bars.filter(({ chance }) => chance > 0)"
                  :key="bar.label"
                  :class="bar.tone"
                  :style="{ flexGrow: bar.chance * 1000 }"
              /></span>
            </td>
            <td v-for="outcome in outcomes" :key="outcome.label" class="figures">
              {{ percent(column.bars.find((bar) => bar.label === outcome.label)?.chance ?? 0) }}
            </td>
          </template>
        </tr>
      </tbody>
    </table>
    <p v-for="note in chart.notes" :key="note" class="small muted">{{ note }}</p>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}
caption {
  font-size: var(--body);
  font-weight: 600;
  text-align: left;
}
th,
td {
  padding: 1px var(--gap-1);
  font-weight: 400;
  text-align: right;
}
.axis {
  padding-left: 0;
  text-align: left;
  white-space: nowrap;
}
.plot {
  width: 42%;
}
.bars {
  display: flex;
  gap: 1px;
  height: 0.9em;
  overflow: hidden;
  border-radius: 3px;
}
.bars i {
  background: currentColor;
}
.bars .plain {
  color: var(--muted);
}
</style>
