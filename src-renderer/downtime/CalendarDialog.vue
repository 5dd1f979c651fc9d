<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { calendarCommand, calendarFields } from './calendar-form'

const KINDS = [
  { value: 'none', label: 'None: days are counted' },
  { value: 'omban', label: 'Omban: 13 months of 28 days, and the Abas Feast' },
  { value: 'own', label: 'My own months, weekdays and feasts' },
] as const

const { preset } = defineProps<{ preset?: CommandOf<'set-calendar'> }>()
const { calendar } = useCampaign().view
const form = useActionForm({ fields: calendarFields(calendar, preset), command: calendarCommand })
</script>

<template>
  <AppDialog title="Calendar" :width="620">
    <ActionForm :form="form" verb="Set calendar" hint="List the months to see today’s date." diceless>
      <SelectField v-model="form.fields.kind" label="Calendar" :options="KINDS" />
      <template v-if="form.fields.kind === 'own'">
        <TextField v-model="form.fields.name" label="Name" grow placeholder="Optional" />
        <label class="field above"
          >Months and feasts in order, one to a line, each with its days
          <textarea
            v-model="form.fields.months"
            rows="8"
            :placeholder="'Frost 30\nThaw 28 leap 4\nMidsummer 1 feast'"
          />
        </label>
        <p class="small muted">
          A feast lies outside the week. “leap 4” gives a month one more day in every fourth year.
        </p>
        <TextField v-model="form.fields.weekdays" label="Weekdays" grow placeholder="With commas between" />
      </template>
      <TextField
        v-if="form.fields.kind !== 'none'"
        v-model="form.fields.today"
        label="Today is"
        grow
        :placeholder="`${form.fields.kind === 'omban' ? 'Such as 3 Khurar 1021' : 'Weekday, day, month and year'}. ${calendar ? 'Blank keeps the date' : 'Blank starts at year 1'}`"
      />
    </ActionForm>
  </AppDialog>
</template>
