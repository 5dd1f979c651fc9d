<script setup lang="ts">
import { ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import type { Caster } from './types'

const { instrument } = defineProps<{ creature: Caster; instrument: { label: string; invested: number } }>()
const mana = ref<number | undefined>(instrument.invested + 1)
</script>

<template>
  <AppDialog :title="`Invest in ${instrument.label}`">
    <ActionForm
      :command="
        mana === undefined ? null : { type: 'invest', who: creature.id, instrument: instrument.label, mana }
      "
      verb="Invest"
      diceless
    >
      <NumberField v-model="mana" label="Mana it holds in all" min="0" />
      <p class="small muted">This Mana returns only when the Talisman is destroyed.</p>
    </ActionForm>
  </AppDialog>
</template>
