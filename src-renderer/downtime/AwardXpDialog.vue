<script setup lang="ts">
import { computed } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

const { preset } = defineProps<{ preset?: CommandOf<'award-xp'> }>()
const campaign = useCampaign()
const offer = campaign.view.xpOffer
const earners = computed(() =>
  campaign.view.creatures.filter((one) => campaign.party.includes(one) || offer?.targets.includes(one.id)),
)
const form = useActionForm({
  fields: {
    amount: preset?.amount,
    targets: [...(preset?.targets ?? offer?.targets ?? campaign.party.map(({ id }) => id))],
    split: preset?.split ?? false,
    reason: preset?.reason ?? '',
    instead: preset?.amount ? (preset.instead ?? false) : offer !== null,
  },
  command({ amount, reason, ...rest }) {
    if (amount === undefined) return offer ? { type: 'award-xp' } : null
    return { type: 'award-xp', amount, reason: reason.trim() || undefined, ...rest }
  },
})
</script>

<template>
  <AppDialog title="Award XP" :width="640">
    <ActionForm :form="form" verb="Award" hint="Type how much." diceless>
      <p v-if="offer">On offer: {{ offer.text }}. Enter awards that, or type another figure.</p>
      <div class="row wrap">
        <NumberField
          v-model="form.fields.amount"
          label="XP"
          min="1"
          style="width: 7em"
          :placeholder="offer?.each ?? ''"
        />
        <CheckField v-model="form.fields.split" label="Shared out among them" />
        <CheckField v-if="offer" v-model="form.fields.instead" label="In place of the offer" />
      </div>
      <template v-if="form.fields.amount !== undefined || !offer">
        <TextField v-model="form.fields.reason" label="For" grow placeholder="Optional" />
        <CreaturePicker v-model="form.fields.targets" label="To" :creatures="earners" />
      </template>
    </ActionForm>
  </AppDialog>
</template>
