<script setup lang="ts">
import type { ConsequenceKind, DraftRow, TableSummary } from '@api/tables'
import { X } from '@lucide/vue'
import { computed } from 'vue'
import SelectField from '../ui/SelectField.vue'
import ConsequenceControl from './ConsequenceControl.vue'

const props = defineProps<{ kinds: ConsequenceKind[]; targets: TableSummary[] }>()
const row = defineModel<DraftRow>({ required: true })

const MOST_CONSEQUENCES = 12
const TIMES = ['Once', 'Twice', 'Three times', 'Four times'].map((label, index) => ({
  value: index + 1,
  label,
}))

/** Prefixed, so that no table's id can be taken for "no jump". */
const destinations = computed(() => [
  { value: '', label: 'No table: it ends here' },
  { value: '>', label: 'This table' },
  ...props.targets.map(({ id, name }) => ({ value: `>${id}`, label: name })),
])
const destination = computed({
  get: () => (row.value.jump ? `>${row.value.jump.table}` : ''),
  set: (to) => (row.value.jump = to ? { table: to.slice(1), times: row.value.jump?.times ?? 1 } : undefined),
})
const kindOf = (name: string): ConsequenceKind | undefined => props.kinds.find(({ kind }) => kind === name)

function add({ target }: Event): void {
  const select = target as HTMLSelectElement
  const firstChoices = kindOf(select.value)
    ?.fields.filter(({ required, input }) => required && (input === 'choice' || input === 'flag'))
    .map(({ key, options }) => [key, options[0]?.value ?? false])
  row.value.consequences = [
    ...(row.value.consequences ?? []),
    { kind: select.value, ...Object.fromEntries(firstChoices ?? []) },
  ]
  select.value = ''
}
</script>

<template>
  <div class="card stack">
    <div class="row wrap">
      <SelectField v-model="destination" label="Then roll on" :options="destinations" />
      <SelectField v-if="row.jump" v-model="row.jump.times" label="How often" :options="TIMES" />
    </div>
    <div
      v-for="(consequence, index) in row.consequences"
      :key="index"
      class="stack consequence"
      role="group"
      :aria-label="kindOf(consequence.kind)?.label"
    >
      <div class="row">
        <strong class="figures">{{ kindOf(consequence.kind)?.label ?? consequence.kind }}</strong>
        <span class="small muted grow">{{ kindOf(consequence.kind)?.description }}</span>
        <button
          class="quiet compact"
          aria-label="Remove this consequence"
          @click="row.consequences?.splice(index, 1)"
        >
          <X />
        </button>
      </div>
      <div class="fields">
        <ConsequenceControl
          v-for="field in kindOf(consequence.kind)?.fields"
          :key="field.key"
          v-model="consequence[field.key]"
          :field
        />
      </div>
    </div>
    <div v-if="(row.consequences?.length ?? 0) < MOST_CONSEQUENCES">
      <select aria-label="Add a consequence" @change="add">
        <option value="">Add a consequence…</option>
        <option v-for="{ kind, label } in kinds" :key="kind" :value="kind">{{ label }}</option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.consequence {
  gap: var(--gap-1);
  padding-top: var(--gap-2);
  border-top: 1px solid var(--line);
}
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
  gap: var(--gap-2);
  align-items: end;
}
.fields :deep(label) {
  white-space: normal;
}
</style>
