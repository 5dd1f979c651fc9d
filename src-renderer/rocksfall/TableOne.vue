<script setup lang="ts">
import { useLayout } from '../state/layout'
import { useOverview } from './view'

const MISSES = ['1–4: the spell works', '5–8: it fails', '9 or more: it fails']

const GRADES = {
  '2A': { word: 'mild', tone: '' },
  '2B': { word: 'moderate', tone: 'warn' },
  '2C': { word: 'severe', tone: 'bad' },
}

const overview = useOverview()
const layout = useLayout()
</script>

<template>
  <div class="stack table-one">
    <table class="grid" aria-label="Table 1">
      <thead>
        <tr>
          <th scope="col">Source spent</th>
          <th v-for="miss in MISSES" :key="miss" scope="col">Missed by {{ miss }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ label, tables } in overview.table1" :key="label">
          <th scope="row">{{ label }}</th>
          <td v-for="(table, column) in tables" :key="column">
            <button class="compact" :class="GRADES[table].tone" @click="layout.show('tables', table)">
              Table {{ table }} · {{ GRADES[table].word }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="small muted">
      When a magic check misses, the Source spent and the size of the miss pick the backlash table. A cast
      looks this up for you. A natural 1 that still meets the DC goes to Table 2A.
    </p>
  </div>
</template>

<style scoped>
.table-one {
  max-width: 52em;
}
.table-one :is(th, td) {
  vertical-align: middle;
}
</style>
