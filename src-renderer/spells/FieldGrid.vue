<script setup lang="ts">
import type { ConsequenceField } from '@api/tables'
import { computed, ref } from 'vue'
import ConsequenceControl from '../tables/ConsequenceControl.vue'

/** All but the `usual` and the required fields are folded away, unless they had a value to begin with. */
const { fields, usual } = defineProps<{ fields: ConsequenceField[]; usual: string[] }>()
const values = defineModel<Record<string, unknown>>({ required: true })
const filled = Object.keys(values.value).filter((key) => values.value[key] !== undefined)
const unfolded = ref(false)
const shown = computed(() =>
  fields.filter(({ key, required }) => unfolded.value || required || [...usual, ...filled].includes(key)),
)
</script>

<template>
  <div class="fields">
    <ConsequenceControl v-for="field in shown" :key="field.key" v-model="values[field.key]" :field />
    <button type="button" class="quiet" :aria-expanded="unfolded" @click="unfolded = !unfolded">
      {{ unfolded ? 'Fewer fields' : 'More fields' }}
    </button>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
  gap: var(--gap-2);
  align-items: end;
}
.fields :deep(label) {
  white-space: normal;
}
</style>
