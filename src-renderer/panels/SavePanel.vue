<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { kits } from '../state/kit'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import TextField from '../ui/TextField.vue'
import AdvantageField from './AdvantageField.vue'
import DamageTypeField from './DamageTypeField.vue'
import { readSaveLine } from './save-call'
import { useSaveForm } from './save-form'

const ON_SAVE = [
  { value: 'half', label: 'half' },
  { value: 'none', label: 'none' },
] as const

const { creature, preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'save'> }>()
const { rulebook } = useCampaign()
const form = useSaveForm(creature, preset)
const { fields } = form
const call = computed(() => readSaveLine(fields.call, rulebook))
const against = computed(() => call.value.tags.join(', '))
const names = rulebook.saves.map(({ label }) => label).join(', ')
</script>

<template>
  <ActionForm
    :form="form"
    verb="Roll the saves"
    :hint="`Type the save (${names}) and its DC, then anything that it is against, such as fear or poison, and any damage.`"
  >
    <div class="row">
      <TextField
        v-model="fields.call"
        label="Save and DC"
        size="16"
        :placeholder="`${rulebook.saves[1]?.value.slice(0, 3)} 18`"
      />
      <strong v-if="call.save"
        >{{ call.save.label }}{{ call.dc === undefined ? '' : `, DC ${call.dc}`
        }}{{ against && `, against ${against}` }}</strong
      >
    </div>
    <TargetPicker v-model="fields.targets" label="For" :showing="call.save?.label" :guessed="!preset" />
    <div class="row wrap small">
      <strong v-if="call.damage">Damage: {{ call.damage }}</strong>
      <TextField v-else v-model="fields.amount" label="Damage" size="7" placeholder="7d6" />
      <template v-if="call.damage || fields.amount">
        <DamageTypeField v-if="creature.combat && !call.damage" v-model="fields.damageType" />
        <SelectField v-model="fields.onSave" label="If passed" :options="ON_SAVE" />
      </template>
      <TextField
        v-model="fields.condition"
        label="Condition"
        size="12"
        :suggestions="rulebook.conditions.map(({ label }) => label)"
      />
      <template v-if="fields.condition">
        <TextField v-model="fields.lasts" label="Lasts" size="10" placeholder="1d4+1 rounds" />
        <CheckField v-model="fields.repeats" label="New save each turn" />
      </template>
      <AdvantageField v-if="kits[rulebook.id].advantage" v-model="fields.advantage" />
    </div>
  </ActionForm>
</template>
