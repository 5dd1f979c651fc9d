<script setup lang="ts">
import type { SpellRow } from '@api/spells'
import { useInfiniteScroll } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { VERDICTS } from './verdicts'

const { shown } = defineProps<{ rows: SpellRow[]; shown: SpellRow | undefined }>()
const emit = defineEmits<{ pick: [SpellRow]; more: [] }>()
const box = useTemplateRef('box')

useInfiniteScroll(box, () => emit('more'), { distance: 400 })
watch(
  () => shown?.name,
  () => box.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="box" class="scroll rows">
    <table class="grid" aria-label="Spells">
      <thead>
        <tr>
          <th>Spell</th>
          <th>{{ shown?.verdict ? 'Level' : 'Power' }}</th>
          <th>School</th>
          <th>Cost</th>
          <th title="The chance of anything but a clean cast">Risk</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="row in rows"
          :key="row.name"
          :aria-current="row === shown || undefined"
          @click="emit('pick', row)"
        >
          <td>
            <span class="row wrap name">
              <button class="bare" :tabindex="row === shown ? 0 : -1">{{ row.name }}</button>
              <span v-if="row.origin !== 'catalogue' && row.verdict" class="chip accent">own</span>
              <span v-else-if="row.origin === 'catalogue' && !row.verdict" class="chip">example</span>
              <span
                v-if="row.verdict && row.verdict !== 'permitted'"
                class="chip"
                :class="VERDICTS[row.verdict].tone"
              >
                {{ row.verdict }}
              </span>
            </span>
          </td>
          <td class="figures">{{ row.level }}</td>
          <td class="muted">{{ row.school }}</td>
          <td class="figures">{{ row.price?.cost }}</td>
          <td class="figures" :class="row.price?.tone">{{ row.price?.risk.replace(/ risk$/, '') }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.rows {
  scroll-padding-top: 2.5em;
}
thead th {
  position: sticky;
  top: 0;
  background: var(--page);
}
table.grid :is(th, td):first-child {
  width: 50%;
  padding-left: var(--gap-4);
}
.name {
  gap: 0 var(--gap-2);
}
tbody tr {
  cursor: pointer;
}
tbody tr:hover {
  background: var(--raised);
}
tbody tr[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
