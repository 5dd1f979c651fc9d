<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'
import { timeWords, typedDate } from '../ui/time-words'

const USUAL = [
  '1 round',
  '1 minute',
  '10 minutes',
  '1 hour',
  '8 hours',
  '1 day',
  '1 week',
  'until dawn',
  'until dusk',
]

const { preset } = defineProps<{ preset?: CommandOf<'pass-time'> }>()
const campaign = useCampaign()
const layout = useLayout()
const form = useActionForm({
  fields: {
    words: preset?.until ? `until ${preset.until}` : timeWords(preset?.duration ?? '10 minutes'),
    sleep: preset?.sleep ?? false,
  },
  command({ words, sleep }) {
    const until = typedDate(words, campaign.view.calendar)
    if (until) return { type: 'pass-time', until, sleep }
    return words.trim() ? { type: 'pass-time', duration: words, sleep } : null
  },
  done: () => layout.show('play'),
})
</script>

<template>
  <AppDialog title="Pass time" :width="620">
    <ActionForm
      :form="form"
      verb="Pass time"
      hint="Type a time such as 2 h 30 min, 1d4 days, until 06:00 or until a date."
    >
      <TextField v-model="form.fields.words" label="How long" grow />
      <div class="row wrap">
        <button
          v-for="usual in USUAL"
          :key="usual"
          type="button"
          class="compact"
          @click="form.fields.words = usual"
        >
          {{ usual }}
        </button>
      </div>
      <CheckField
        v-model="form.fields.sleep"
        label="Sleep each night: the party rests once in every 24 hours"
      />
    </ActionForm>
  </AppDialog>
</template>
