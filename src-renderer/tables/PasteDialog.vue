<script setup lang="ts">
import type { Pasted } from '@api/tables'
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { call } from '../state/bridge'
import { useLayout } from '../state/layout'
import AppDialog from '../ui/AppDialog.vue'

const props = defineProps<{ text: string; canAdd: boolean }>()
const emit = defineEmits<{ take: [pasted: Pasted, replace: boolean] }>()
const layout = useLayout()
const typed = ref(props.text)
const reading = computedAsync(
  async () => (typed.value.trim() ? call('read-table-rows', { text: typed.value }) : null),
  null,
)
const pasted = computed(() => (reading.value?.ok ? reading.value.value : null))

const EXAMPLE = '01-05 Your shadow leaves for [1d4] days\n06–20 Your hair turns to wire\n96-00 Roll twice'

function take(replace: boolean): void {
  if (pasted.value) emit('take', pasted.value, replace)
  layout.closeDialog()
}
</script>

<template>
  <AppDialog title="Paste rows" :width="760">
    <label class="field above">
      A wiki or Markdown table, spreadsheet cells, numbered lines or a plain list
      <textarea v-model="typed" rows="8" :placeholder="EXAMPLE" />
    </label>
    <p v-if="reading && !reading.ok" class="bad" role="alert">{{ reading.message }}</p>
    <div v-if="pasted" class="scroll preview" tabindex="0" role="region" aria-label="Rows that were read">
      <table class="grid">
        <tbody>
          <tr v-for="({ range, text: words }, index) in pasted.rows" :key="index">
            <th scope="row" class="figures">{{ range || '•' }}</th>
            <td>{{ words }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="row">
      <span class="grow muted">{{ pasted && `Rows read: ${pasted.rows.length}` }}</span>
      <button v-if="canAdd" :disabled="!pasted" @click="take(false)">Add to the rows</button>
      <button class="primary" :disabled="!pasted" @click="take(true)">
        {{ canAdd ? 'Replace the rows' : 'Use these rows' }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.preview {
  max-height: 30vh;
}
td {
  width: 100%;
}
</style>
