<script setup lang="ts">
import type { EffectView } from '@api/views'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import AppDialog from '../ui/AppDialog.vue'
import SelectField from '../ui/SelectField.vue'
import { spellsInHand, zonesOf } from './ongoing'
import OngoingForm from './OngoingForm.vue'

/** Who is in a zone, or at whom a spell is used again. */
const { effect, targets } = defineProps<{ effect: EffectView; targets?: string[] }>()
const campaign = useCampaign()
const layout = useLayout()
const all = effect.act ? spellsInHand(campaign.view) : zonesOf(campaign.view)
const options = all.map(({ id, label, targets, act }) => ({
  value: id,
  label: act ? `${label} (${campaign.byId.get(targets[0] ?? '')?.name})` : label,
}))
const chosen = ref(effect.id)
const shown = computed(() => all.find(({ id }) => id === chosen.value) ?? effect)

async function end(): Promise<void> {
  if (await campaign.act({ type: 'end-effect', effect: chosen.value })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="[shown.label, shown.left].filter(Boolean).join(' · ')" :width="760">
    <OngoingForm :key="shown.id" :effect="shown" :targets="shown.id === effect.id ? targets : undefined">
      <template #which
        ><SelectField
          v-if="options.length > 1"
          v-model="chosen"
          :label="effect.act ? 'Spell' : 'Zone'"
          :options
      /></template>
      <button type="button" @click="end">End it now</button>
      <button type="button" @click="layout.openDialog(() => import('./EffectDialog.vue'), { effect: shown })">
        Edit…
      </button>
    </OngoingForm>
  </AppDialog>
</template>
