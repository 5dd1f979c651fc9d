<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import type { Caster } from './types'

const LEDGERS = [
  { value: 'fatigue', label: 'Fatigue' },
  { value: 'spiritFatigue', label: 'Spirit Fatigue' },
  { value: 'drain', label: 'Drain' },
] as const

const { creature } = defineProps<{ creature: Caster }>()
const campaign = useCampaign()
const amount = ref<number>()
const ledger = ref<(typeof LEDGERS)[number]['value']>('fatigue')
const targets = ref([creature.id])
</script>

<template>
  <AppDialog title="Fatigue" :width="620">
    <ActionForm
      :command="amount && targets.length > 0 ? { type: 'fatigue', targets, ledger, amount } : null"
      verb="Apply"
      diceless
      hint="Type an amount. A negative one takes fatigue away."
    >
      <div class="row wrap">
        <NumberField v-model="amount" label="Amount" />
        <SelectField v-model="ledger" label="Kind" :options="LEDGERS" />
      </div>
      <CreaturePicker v-model="targets" label="To" :creatures="campaign.present" />
    </ActionForm>
  </AppDialog>
</template>
