<script setup lang="ts">
import type { Rulebook, Scalar } from '@api/views'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

/** The most letters that an ordinary text field shows. */
const ROOMY = 20

const { field } = defineProps<{ field: Rulebook['fields'][number]; derived?: Scalar }>()
const value = defineModel<Scalar>({ required: true })
/** Judged once, so that a field does not move while it is typed in. */
const long = field.input.type === 'text' && (field.input.long || String(value.value ?? '').length > ROOMY)
</script>

<template>
  <div :class="[field.input.type, { long }]">
    <NumberField
      v-if="field.input.type === 'number'"
      :model-value="(value as number | null) ?? undefined"
      :label="field.label"
      above
      :placeholder="derived === undefined || derived === null ? undefined : `auto ${derived}`"
      @update:model-value="value = $event ?? null"
    />
    <SelectField
      v-else-if="field.input.type === 'choice'"
      v-model="value as string"
      :label="field.label"
      above
      :options="field.input.options"
    />
    <CheckField v-else-if="field.input.type === 'flag'" v-model="value as boolean" :label="field.label" />
    <label v-else-if="field.input.long" class="field above"
      >{{ field.label }} <textarea v-model="value as string" rows="2" />
    </label>
    <TextField
      v-else
      v-model="value as string"
      :label="field.label"
      above
      :suggestions="field.input.suggestions"
    />
  </div>
</template>

<style scoped>
div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-self: end;
}
.text,
.choice,
.flag {
  grid-column: span 2;
}
.flag {
  min-height: var(--control);
}
.long {
  grid-column: 1 / -1;
}
textarea {
  field-sizing: content;
  min-height: 3lh;
  max-height: 14lh;
}
</style>
