<script setup lang="ts">
import type { SheetKey, ImportPreview, SheetLayout } from '@api/roster'
import { computed } from 'vue'
import SelectField from '../ui/SelectField.vue'
import { useImporting } from './importing'

const { sheet, fields } = defineProps<{ file: number; sheet: SheetLayout; fields: ImportPreview['fields'] }>()
const importing = useImporting()

const LAYOUTS = [
  { value: 'rows', label: 'A row' },
  { value: 'columns', label: 'A column' },
] as const
const HEADING_LINES = 26

const headers = computed(() => [
  { value: -1, label: 'None' },
  ...Array.from({ length: Math.max(HEADING_LINES, sheet.header + 1) }, (_, value) => ({
    value,
    label: `${sheet.layout === 'rows' ? 'Row' : 'Column'} ${value + 1}`,
  })),
])
const targets = computed((): { value: SheetKey; label: string }[] => [
  { value: '', label: 'Not read' },
  ...fields.map(({ key, label }) => ({ value: key, label })),
])
</script>

<template>
  <div class="stack mapping">
    <div class="row wrap">
      <SelectField
        v-if="sheet.names.length > 1"
        label="Sheet"
        :model-value="sheet.name"
        :options="sheet.names.map((name) => ({ value: name, label: name }))"
        @update:model-value="importing.reshape(file, { sheet: $event })"
      />
      <SelectField
        label="Each character is"
        :model-value="sheet.layout"
        :options="LAYOUTS"
        @update:model-value="importing.reshape(file, { sheet: sheet.name, layout: $event })"
      />
      <SelectField
        label="Headings"
        :model-value="sheet.header"
        :options="headers"
        @update:model-value="
          importing.reshape(file, { sheet: sheet.name, layout: sheet.layout, header: $event })
        "
      />
    </div>
    <div class="row scroll">
      <div
        v-for="{ index, label, heading, field, samples } in sheet.columns"
        :key="index"
        class="small column"
      >
        <SelectField
          above
          :label="`${label}: ${heading.slice(0, 40) || 'no heading'}`"
          :model-value="field ?? ''"
          :options="targets"
          :class="{ warn: !field }"
          @update:model-value="importing.mapColumn(file, index, $event || null)"
        />
        <p class="muted clip" :title="samples.join(', ')">{{ samples.join(', ') || 'empty' }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.mapping {
  padding-top: var(--gap-1);
}
.column {
  flex: 0 0 10.5em;
  min-width: 0;
  padding: 3px;
}
.column :deep(label) {
  width: 100%;
}
.column :deep(span) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
