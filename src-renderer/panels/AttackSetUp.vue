<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { useActionForm } from '../state/action-form'
import ActionForm from '../ui/ActionForm.vue'
import TextField from '../ui/TextField.vue'

const { creature } = defineProps<{ creature: CreatureView }>()
const form = useActionForm({
  simple: true,
  fields: { melee: '' },
  command: ({ melee }) =>
    melee.trim() ? { type: 'edit-character', who: creature.id, values: { melee } } : null,
})
</script>

<template>
  <ActionForm :form="form" verb="Keep it">
    <p class="muted">Type its attacks as a stat block gives them, and they can be rolled here.</p>
    <TextField
      v-model="form.fields.melee"
      label="Melee"
      grow
      placeholder="bite +3 (1d6+1), 2 claws +3 (1d4+1)"
    />
  </ActionForm>
</template>
