<script setup lang="ts">
import { useQuery } from '../state/query'
import MeterChart from './MeterChart.vue'

const props = defineProps<{ session: number }>()
const recap = useQuery('recap', () => ({ session: props.session }))
</script>

<template>
  <section class="stack scroll recap" tabindex="0" aria-label="Recap">
    <div>
      <h2 class="heading">Recap of session {{ session }}</h2>
      <p class="small muted">{{ recap?.span }}</p>
    </div>
    <template v-if="recap">
      <table v-if="recap.columns.length > 0" class="grid small">
        <thead>
          <tr>
            <th>Character</th>
            <th v-for="{ key, label } in recap.columns" :key="key">{{ label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(one, index) in recap.characters" :key="index">
            <th scope="row">{{ one.name }}</th>
            <td v-for="{ key } in recap.columns" :key="key" :class="{ muted: !one[key] }">{{ one[key] }}</td>
          </tr>
          <tr v-if="recap.characters.length > 1" class="everyone">
            <th scope="row">Everyone</th>
            <td v-for="{ key } in recap.columns" :key="key">{{ recap.totals[key] }}</td>
          </tr>
        </tbody>
      </table>
      <div v-for="{ label, items } in recap.lists" :key="label">
        <h3>{{ label }}</h3>
        <ul>
          <li v-for="(item, index) in items" :key="index" class="muted">{{ item }}</li>
        </ul>
      </div>
      <MeterChart v-for="(chart, index) in recap.charts" :key="index" :chart="chart" />
      <p v-if="recap.columns.length + recap.charts.length === 0" class="muted">
        No magic has been worked in this session. Casts, what they cost and a chart for each caster appear
        here.
      </p>
    </template>
  </section>
</template>

<style scoped>
.recap {
  gap: var(--gap-3);
  padding: var(--gap-3);
  border-left: 1px solid var(--line);
  outline-offset: -2px;
}
table.grid tr > * {
  padding-inline: var(--gap-1) 0;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
table.grid tr > :first-child {
  padding-left: 0;
  overflow-wrap: anywhere;
  text-align: left;
}
tbody th {
  font-weight: inherit;
}
.everyone {
  font-weight: 650;
}
</style>
