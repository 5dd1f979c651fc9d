<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import JournalEntry from '../ui/JournalEntry.vue'
import KeyHint from '../ui/KeyHint.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%']
const ROLLERS = [
  { value: 'app', label: 'The app rolls them' },
  { value: 'typed', label: 'They are typed in from the table' },
  { value: 'called', label: 'Players call totals; the app rolls the rest' },
] as const

const campaign = useCampaign()
const notation = ref('')
const secret = ref(false)
const opened = campaign.view.entries[0]?.id ?? 0
const rolled = computed(() =>
  campaign.view.entries.filter(({ id, kind }) => id > opened && kind === 'roll-dice').slice(0, 4),
)

function roll(dice: string): void {
  if (dice.trim()) void campaign.act({ type: 'roll-dice', notation: dice }, { secret: secret.value })
}
</script>

<template>
  <AppDialog title="Dice">
    <form class="row" @submit.prevent="roll(notation)">
      <TextField v-model="notation" label="Dice tray" grow placeholder="4d6kh3, d20 + 3, d%" />
      <CheckField v-model="secret" label="Secret" />
      <button type="submit" class="primary">Roll <KeyHint keys="Enter" /></button>
    </form>
    <div class="row wrap">
      <button v-for="die in DICE" :key="die" @click="roll(die)">{{ die }}</button>
    </div>
    <div v-if="rolled.length > 0" aria-live="polite">
      <JournalEntry v-for="entry in rolled" :key="entry.id" :entry="entry" />
    </div>
    <SelectField
      label="This campaign’s dice"
      :model-value="campaign.view.roller"
      :options="ROLLERS"
      @update:model-value="(to) => campaign.act({ type: 'set-dice', to })"
    />
    <p class="small muted">
      A character can differ from the campaign, on their sheet. For one action, press Shift Enter in its
      panel, or Alt Enter for called totals.
    </p>
  </AppDialog>
</template>
