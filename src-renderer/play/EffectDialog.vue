<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import type { EffectView } from '@api/views'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import TextField from '../ui/TextField.vue'

const { effect } = defineProps<{ effect: EffectView }>()
const campaign = useCampaign()
const layout = useLayout()
const lasts = ref('')
const note = ref(effect.note)
const targets = ref([...effect.targets])

const command = computed((): GameCommand | null => {
  const changes = {
    ...(lasts.value.trim() && { lasts: lasts.value }),
    ...(note.value !== effect.note && { note: note.value }),
    ...(targets.value.join() !== effect.targets.join() && { targets: targets.value }),
  }
  return Object.keys(changes).length > 0 ? { type: 'edit-effect', effect: effect.id, ...changes } : null
})

async function end(): Promise<void> {
  if (await campaign.act({ type: 'end-effect', effect: effect.id })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="effect.label" :width="760">
    <ActionForm :command="command" verb="Change it" simple>
      <TextField v-model="lasts" label="Time left" above :placeholder="effect.left || 'until it is ended'" />
      <label class="field above">Note <textarea v-model="note" rows="3" /></label>
      <CreaturePicker v-model="targets" label="On" :creatures="campaign.present" />
      <template #footer><button type="button" data-first @click="end">End it now</button></template>
    </ActionForm>
  </AppDialog>
</template>
