<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed, reactive, ref, watch } from 'vue'
import { useLibrary } from '../library/library'
import { useActionForm } from '../state/action-form'
import { ask } from '../state/notices'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useActs } from './acts'
import type { CommandOf } from './view'

const { creature, preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'mend-ability'> }>()
const library = useLibrary()
const listed = useActs(() => creature.id)
const readings = computed(() => listed.value?.readings ?? [])
const options = computed(() =>
  readings.value.map(({ name, mended }) => ({ value: name, label: mended ? `${name} (mended)` : name })),
)
const inLibrary = ref(false)
const fields = reactive({ what: preset?.what ?? '', line: preset?.line ?? '' })
const reading = computed(() => readings.value.find(({ name }) => name === fields.what))

watch(readings, ([first]) => (fields.what ||= first?.name ?? ''), { immediate: true })
watch(
  () => reading.value?.name,
  () => (fields.line = (preset?.what === fields.what ? preset.line : reading.value?.line) ?? ''),
  { immediate: true },
)

const form = useActionForm({
  fields,
  command: ({ what, line }) =>
    reading.value && line.trim() !== reading.value.line
      ? { type: 'mend-ability', who: creature.id, what, line: line.trim() || null }
      : null,
  done() {
    if (inLibrary.value)
      void ask('mend-in-library', { who: creature.id }).then((changed) => library.tell(changed))
  },
})
</script>

<template>
  <AppDialog :title="`Special abilities of ${creature.name}`" :width="760">
    <ActionForm :form="form" verb="Mend" diceless>
      <SelectField v-model="fields.what" label="Ability" :options />
      <template v-if="reading">
        <p class="text">{{ reading.text }}</p>
        <p><strong>Understood:</strong> {{ reading.understood }}</p>
        <TextField v-model="fields.line" label="Play it as" above />
        <p class="small muted">
          Such as “30-ft. cone, 4d6 fire, Reflex DC 15 half, every 1d4 rounds”, “with bite, Will DC 14, shaken
          for 1d4 rounds, fear” or “words only”. Blank goes back to the text. It holds for every copy.
        </p>
      </template>
      <p v-else class="muted">Its sheet prints none.</p>
      <template #footer><CheckField v-model="inLibrary" class="small" label="In the library too" /></template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.text {
  padding: var(--gap-2);
  border-radius: var(--radius);
  background: var(--raised);
}
</style>
