<script setup lang="ts">
import type { RecoveryView } from '@api/downtime'
import { onMounted, useTemplateRef } from 'vue'

defineProps<{ recovery: RecoveryView }>()
const regimen = defineModel<number>('regimen', { required: true })
/** Each is a character's id and an ailment's key. */
const ignoring = defineModel<string[]>('ignoring', { required: true })
const table = useTemplateRef('table')

// It comes a moment after its dialog.
onMounted(() => table.value?.querySelector<HTMLElement>('[type=radio]:checked')?.focus())

function toggle(key: string): void {
  ignoring.value = ignoring.value.includes(key)
    ? ignoring.value.filter((one) => one !== key)
    : [...ignoring.value, key]
}
</script>

<template>
  <table ref="table" class="grid" aria-label="Time until mended">
    <thead>
      <tr>
        <th scope="col" colspan="2">Untick what is not worth waiting for</th>
        <th
          v-for="({ label, odds, fit, until }, place) in recovery.regimens"
          :key="place"
          scope="col"
          :class="{ chosen: place === regimen }"
        >
          <label class="row"
            ><input v-model="regimen" type="radio" name="regimen" :value="place" /> {{ label }}</label
          >
          <strong class="fit">{{ fit === 'now' ? 'Nothing to wait for' : `Fit: ${fit}` }}</strong>
          <span v-if="until">{{ until }}</span> <span v-if="odds">({{ odds }})</span>
        </th>
      </tr>
    </thead>
    <tbody v-for="{ id, name, rows } in recovery.characters" :key="id">
      <tr v-if="rows.length === 0">
        <th scope="row">{{ name }}</th>
        <td class="good" :colspan="1 + recovery.regimens.length">Fit</td>
      </tr>
      <tr v-for="({ key, label, cells }, line) in rows" :key="key + label">
        <th v-if="line === 0" scope="rowgroup" :rowspan="rows.length">{{ name }}</th>
        <td>
          <label class="row">
            <input
              type="checkbox"
              :checked="!ignoring.includes(`${id} ${key}`)"
              @change="toggle(`${id} ${key}`)"
            />
            {{ label }}
          </label>
        </td>
        <td v-for="({ text, danger }, place) in cells" :key="place" :class="{ chosen: place === regimen }">
          {{ text }} <strong v-if="danger" class="bad">{{ danger }}</strong>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table.grid tbody :is(th, td) {
  padding: 1px var(--gap-2);
  border-bottom: 0;
}
tbody {
  border-bottom: 1px solid var(--line);
}
thead th {
  position: sticky;
  top: -3px;
  background: var(--surface);
  font-weight: 400;
}
thead label {
  color: var(--text);
  font-size: var(--body);
}
.fit {
  display: block;
  color: var(--text);
  font-size: var(--large);
}
.chosen {
  background: var(--accent-wash);
}
</style>
