<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import type { CreatureView } from '@api/views'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { creature, preset } = defineProps<{
  creature: CreatureView
  preset?: Extract<GameCommand, { type: 'add-effect' }>
}>()
const campaign = useCampaign()
const label = ref(preset?.label ?? '')
const lasts = ref(String(preset?.lasts ?? ''))
const onset = ref(String(preset?.onset ?? ''))
const note = ref(preset?.note ?? '')
const hidden = ref(preset?.private ?? false)
const targets = ref([...(preset?.targets ?? [creature.id])])
const stat = ref(preset?.modifiers?.[0]?.stat ?? '')
const amount = ref<number | undefined>(preset?.modifiers?.[0]?.amount ?? 1)

/** At the table a bare number means rounds. */
function time(words: string): string | undefined {
  return /^\s*\d*d?\d+\s*$/i.test(words) ? `${words.trim()} rounds` : words.trim() || undefined
}

const command = computed((): GameCommand | null => {
  if (!label.value.trim()) return null
  return {
    type: 'add-effect',
    label: label.value,
    targets: targets.value.filter((id) => campaign.byId.has(id)),
    lasts: time(lasts.value),
    onset: time(onset.value),
    note: note.value,
    private: hidden.value,
    modifiers: stat.value && amount.value ? [{ stat: stat.value, amount: amount.value }] : [],
  }
})
</script>

<template>
  <ActionForm
    :command="command"
    verb="Add effect"
    hint="Name a condition, a spell or a reminder. With nobody ticked it goes on the scene."
    @done="label = note = stat = ''"
  >
    <div class="row wrap">
      <TextField
        v-model="label"
        label="Effect"
        grow
        :suggestions="campaign.rulebook.conditions.map((condition) => condition.label)"
      />
      <TextField v-model="lasts" label="Lasts" size="14" placeholder="3 rounds, 1d4 hours" />
      <TextField v-model="onset" label="Begins in" size="8" placeholder="now" />
    </div>
    <CreaturePicker v-model="targets" label="On" :creatures="campaign.present" />
    <div class="row wrap">
      <TextField v-model="note" label="Note" grow />
      <SelectField
        v-model="stat"
        label="Modifies"
        :options="[{ value: '', label: 'Nothing' }, ...campaign.rulebook.stats]"
      />
      <NumberField v-if="stat" v-model="amount" label="By" />
      <CheckField v-model="hidden" label="Only I see it" />
    </div>
  </ActionForm>
</template>
