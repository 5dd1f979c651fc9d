<script setup lang="ts">
import type { ConsequenceKind, DraftCheck, DraftRow, TableSummary } from '@api/tables'
import { TriangleAlert, X } from '@lucide/vue'
import RowEffects from './RowEffects.vue'

defineProps<{
  number: number
  understood?: DraftCheck['rows'][number]
  faulty: boolean
  open: boolean
  kinds: ConsequenceKind[]
  targets: TableSummary[]
}>()
const row = defineModel<DraftRow>({ required: true })
defineEmits<{ toggle: []; next: []; remove: [] }>()
</script>

<template>
  <li class="line" :aria-label="`Row ${number}`">
    <input
      v-model="row.range"
      class="figures"
      :aria-label="`Range of row ${number}`"
      :aria-invalid="faulty"
      :placeholder="understood?.range"
      maxlength="30"
    />
    <textarea
      v-model="row.text"
      data-words
      rows="1"
      maxlength="4000"
      :aria-label="`Result of row ${number}`"
      :aria-invalid="faulty"
      @keydown.enter.exact.prevent="$emit('next')"
    />
    <button
      :aria-expanded="open"
      :aria-label="`Effects of row ${number}`"
      title="A jump, and what the row does to a character"
      @click="$emit('toggle')"
    >
      Effects
    </button>
    <button class="quiet" :aria-label="`Remove row ${number}`" @click="$emit('remove')"><X /></button>
    <TriangleAlert v-if="faulty" class="bad flag" role="img" aria-label="Has a problem" />
    <RowEffects v-if="open" v-model="row" class="under" :kinds :targets />
    <div v-else-if="understood?.does.length" class="row wrap under does">
      <span v-for="(words, index) in understood.does" :key="index" class="chip">{{ words }}</span>
    </div>
  </li>
</template>

<style scoped>
.line {
  position: relative;
  display: grid;
  grid-template-columns: 7em minmax(0, 1fr) auto auto;
  gap: var(--gap-1);
  align-items: start;
  padding-bottom: 6px;
}
textarea {
  padding-block: 4.5px;
  field-sizing: content;
  resize: none;
}
[aria-invalid='true'] {
  border-color: var(--bad);
}
[aria-expanded='true'] {
  border-color: var(--accent);
}
.flag {
  position: absolute;
  top: 8px;
  left: 5.5em;
  width: 1em;
  height: 1em;
}
.under {
  grid-column: 2 / -1;
}
.does {
  gap: var(--gap-1);
}
</style>
