<script setup lang="ts">
import type { EffectView } from '@api/views'
import ModifierRows from '../panels/ModifierRows.vue'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import TextField from '../ui/TextField.vue'
import { useEditEffectForm } from './edit-effect-form'
import { conditionTexts } from './statuses'

const { effect, preset } = defineProps<{ effect: EffectView; preset?: CommandOf<'edit-effect'> }>()
const campaign = useCampaign()
const layout = useLayout()
const form = useEditEffectForm(effect, preset)

async function act(type: 'end-effect' | 'reveal'): Promise<void> {
  if (await campaign.act({ type, effect: effect.id })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="effect.label" :width="760">
    <ActionForm :form="form" verb="Change it">
      <p v-for="text in conditionTexts(effect)" :key="text">{{ text }}</p>
      <div class="row">
        <TextField
          v-model="form.fields.lasts"
          label="Time left"
          above
          grow
          :placeholder="effect.left || 'until it is ended'"
        />
        <TextField v-model="form.fields.label" label="Name" above grow />
      </div>
      <label class="field above">Note <textarea v-model="form.fields.note" rows="3" /></label>
      <CreaturePicker v-model="form.fields.targets" label="On" :creatures="campaign.present" />
      <ModifierRows v-model="form.fields.modifiers" />
      <CheckField v-model="form.fields.private" label="Only I see it" />
      <template #footer
        ><button type="button" data-first @click="act('end-effect')">End it now</button>
        <button v-if="effect.private" type="button" @click="act('reveal')">Reveal it</button></template
      >
    </ActionForm>
  </AppDialog>
</template>
