<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'

const { preset } = defineProps<{ preset?: CommandOf<'note'> }>()
const campaign = useCampaign()
const form = useActionForm({
  simple: true,
  fields: { text: preset?.text ?? '', who: preset?.who ?? '' },
  command: ({ text, who }) => (text.trim() ? { type: 'note', text, who: who || undefined } : null),
})
// A note that is being corrected keeps its audience.
if (!preset || form.revisiting !== 'correct') form.secret = true
</script>

<template>
  <AppDialog title="Write a note">
    <ActionForm :form="form" verb="Add note">
      <label class="field above"
        >Note
        <textarea
          v-model="form.fields.text"
          rows="4"
          placeholder="Shift Enter starts a new line"
          @keydown.enter.exact.prevent="form.submit()"
        />
      </label>
      <template #footer>
        <SelectField
          v-model="form.fields.who"
          label="About"
          :options="[{ value: '', label: 'Nobody' }, ...campaign.people]"
        />
        <CheckField
          :model-value="!form.secret"
          label="For the players"
          @update:model-value="form.secret = !$event"
        />
      </template>
    </ActionForm>
  </AppDialog>
</template>
