<script setup lang="ts">
import { ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'
import type { Caster } from './types'

const { instrument } = defineProps<{ creature: Caster; instrument: { label: string; benefit: string } }>()
const benefit = ref(instrument.benefit)
</script>

<template>
  <AppDialog :title="instrument.label">
    <ActionForm
      :command="{ type: 'set-instrument', who: creature.id, instrument: instrument.label, benefit }"
      verb="Keep"
      simple
    >
      <TextField v-model="benefit" label="What else it does for its bearer" above />
    </ActionForm>
  </AppDialog>
</template>
