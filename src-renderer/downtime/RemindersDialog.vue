<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'
import { timeWords, typedDate, typedTime } from '../ui/time-words'
import ReminderList from './ReminderList.vue'

const { preset } = defineProps<{ preset?: CommandOf<'remind'> }>()
const campaign = useCampaign()
const month = campaign.view.calendar?.today.month
const form = useActionForm({
  simple: true,
  fields: {
    text: preset?.text ?? '',
    when: preset?.on ?? timeWords(preset?.after),
    shared: preset?.shared ?? false,
  },
  command({ text, when, shared }) {
    const on = typedDate(when, campaign.view.calendar)
    const after = on ? undefined : typedTime(when.replace(/^\s*in\s/i, ''), 'days')
    return text.trim() ? { type: 'remind', text, on, after, shared } : null
  },
})
</script>

<template>
  <AppDialog title="Reminders and open notes" :width="640">
    <ActionForm :form="form" :verb="form.fields.when.trim() ? 'Set reminder' : 'Keep as an open note'">
      <TextField v-model="form.fields.text" label="About" grow />
      <TextField
        v-model="form.fields.when"
        label="When"
        grow
        :placeholder="`${month ? `1 ${month}` : 'Day 12'}, tomorrow at dusk, in 3 days, or blank for no date`"
      />
      <template #footer><CheckField v-model="form.fields.shared" label="The players know of it" /></template>
    </ActionForm>
    <ReminderList
      v-if="campaign.view.reminders.length > 0"
      label="Set"
      :reminders="campaign.view.reminders"
    />
  </AppDialog>
</template>
