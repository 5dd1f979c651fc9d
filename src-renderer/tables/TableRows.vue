<script setup lang="ts">
import type { TableView } from '@api/tables'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useLayout } from '../state/layout'
import { percent } from '../ui/percent'

const props = defineProps<{ table: TableView }>()
const layout = useLayout()
const box = useTemplateRef('box')
const likeliest = computed(() => Math.max(...props.table.rows.map(({ chance }) => chance)))
const wanted = computed(() => {
  const pointed = props.table.rows.findIndex((row) => row.pointed)
  return pointed >= 0 ? pointed : props.table.rows.findLastIndex(({ hits }) => hits.length > 0)
})

watchPostEffect(() =>
  box.value?.querySelectorAll('tbody tr')[wanted.value]?.scrollIntoView({ block: 'nearest' }),
)
</script>

<template>
  <div ref="box" class="scroll box" tabindex="0" role="region" aria-label="Rows">
    <table class="grid" :aria-label="table.name">
      <thead>
        <tr>
          <th scope="col">Total</th>
          <th scope="col" class="result">Result</th>
          <th scope="col" class="chance">Chance</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="row in table.rows"
          :key="row.range"
          :class="{ pointed: row.pointed }"
          :aria-current="row.hits.length > 0 || undefined"
        >
          <th scope="row" class="figures">{{ row.range }}</th>
          <td>
            <strong v-if="row.hits.length > 0" class="hit figures">Came up: {{ row.hits.join(', ') }}</strong>
            {{ row.text }}
            <button v-if="row.ruling" class="chip accent" @click="layout.show('rulings', row.ruling)">
              ruling
            </button>
            <div v-if="row.jump || row.does.length > 0" class="row wrap does">
              <span
                v-for="({ words, detail }, index) in row.does"
                :key="index"
                class="chip"
                :title="detail"
                >{{ words }}</span
              >
              <button v-if="row.jump" class="chip accent" @click="layout.show('tables', row.jump.table)">
                → {{ row.jump.words }}
              </button>
            </div>
          </td>
          <td class="figures chance" :class="{ muted: row.chance === 0 }">
            {{ percent(row.chance) }}
            <i :style="{ width: `${(row.chance / likeliest) * 100}%` }" />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.box {
  outline-offset: -2px;
  scroll-padding: 3em 0 1em;
}
thead th {
  position: sticky;
  top: 0;
  background: var(--page);
  box-shadow: 0 1px var(--line);
}
.result {
  width: 100%;
}
td {
  overflow-wrap: anywhere;
}
table.grid .chance {
  text-align: right;
}
.chance i {
  display: block;
  height: 3px;
  margin-left: auto;
  border-radius: 2px;
  background: var(--line-strong);
}
.does {
  gap: var(--gap-1);
  margin-top: 2px;
}
tr[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
.pointed {
  outline: 2px dashed var(--accent);
  outline-offset: -2px;
}
.hit {
  margin-right: var(--gap-1);
  color: var(--accent);
  white-space: normal;
}
</style>
