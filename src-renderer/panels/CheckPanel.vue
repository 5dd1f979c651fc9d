<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { kits } from '../state/kit'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import TextField from '../ui/TextField.vue'
import { possibleOpponents, useCheckForm } from './check-form'

const { preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'check'> }>()
const kit = kits[useCampaign().view.rules]
const form = useCheckForm(preset)
const { fields } = form
const opponents = computed(() => [
  { value: '', label: 'nobody' },
  ...possibleOpponents().map(({ id, name }) => ({ value: id, label: name })),
])
</script>

<template>
  <ActionForm
    :form="form"
    verb="Roll the checks"
    :hint="`Type the check and its DC, as in “${kit.usualCheck} 18”, or its opponent, as in “${kit.usualCheck} vs” and the start of a name.`"
  >
    <div class="row wrap">
      <TextField v-model="fields.call" label="Check and DC" size="16" :placeholder="`${kit.usualCheck} 18`" />
    </div>
    <TargetPicker v-model="fields.targets" label="For" :guessed="!preset" side="pc" />
    <div class="row wrap small">
      <SelectField v-model="fields.opponent" label="Opposed by" :options="opponents" />
      <TextField
        v-if="fields.opponent"
        v-model="fields.opposing"
        label="With"
        size="10"
        placeholder="the usual"
      />
      <NumberField v-model="fields.bonus" label="Bonus" placeholder="0" />
      <template v-if="kit.advantage">
        <NumberField v-model="fields.advantage" label="+A (negative for +D)" />
        <CheckField v-model="fields.proficient" label="Add PROF" />
      </template>
    </div>
  </ActionForm>
</template>
