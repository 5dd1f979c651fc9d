<script setup lang="ts">
import type { RosterExport } from '@api/roster'
import { reactive } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import { saveRoster } from './exporting'

const FORMATS = [
  { value: 'csv', label: 'CSV, for a spreadsheet' },
  { value: 'json', label: 'JSON, for scripts' },
] as const

const options = reactive<RosterExport>({ format: 'csv', npcs: false })
</script>

<template>
  <AppDialog title="Export roster" :width="440">
    <form class="stack" @submit.prevent="saveRoster(options)">
      <p class="muted">
        Either format imports into another campaign. Private notes, hidden characters and timed effects stay
        out.
      </p>
      <SelectField v-model="options.format" label="Format" :options="FORMATS" />
      <div class="row">
        <CheckField v-model="options.npcs" class="grow" label="Include NPCs" />
        <button class="primary" type="submit">Export</button>
      </div>
    </form>
  </AppDialog>
</template>
