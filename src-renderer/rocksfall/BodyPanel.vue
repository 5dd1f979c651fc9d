<script setup lang="ts">
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useHealers } from './healers'
import { INJURIES, type Injury } from './injuries'
import { useInjuryForm } from './injury-form'
import { useOverview, type Caster } from './view'

const HOW = [
  { value: 'damage', label: 'Damage' },
  { value: 'drain', label: 'Drain' },
] as const

const { creature, preset } = defineProps<{ creature: Caster; preset?: Injury }>()
const healers = useHealers()
const overview = useOverview()
const form = useInjuryForm(() => creature, preset)
</script>

<template>
  <ActionForm
    :form="form"
    :verb="INJURIES.find(({ value }) => value === form.fields.type)?.label ?? ''"
    hint="Type an amount. For hit points, use Damage."
    :diceless="form.fields.type === 'stabilise' || form.fields.type === 'tend'"
  >
    <div class="row wrap">
      <SelectField v-model="form.fields.type" label="Action" :options="INJURIES" />
      <template v-if="form.fields.type === 'first-aid' || form.fields.type === 'treat-wounds'">
        <SelectField v-model="form.fields.healer" label="By" :options="healers" />
        <NumberField v-model="form.fields.bonus" label="Heal bonus" placeholder="auto" data-first />
      </template>
      <SelectField
        v-else-if="form.fields.type === 'tend'"
        v-model="form.fields.healer"
        label="By"
        :options="[...healers, { value: '', label: 'Nobody' }]"
      />
      <template v-else-if="form.fields.type !== 'stabilise'">
        <TextField v-model="form.fields.amount" label="Amount" size="7" placeholder="2 or 1d4" data-first />
        <SelectField
          v-if="form.fields.type === 'start-bleed'"
          v-model="form.fields.of"
          label="Of"
          :options="[{ value: 'hp', label: 'Hit points' }, ...overview.abilities]"
        />
        <template v-else>
          <SelectField v-model="form.fields.ability" label="Ability" :options="overview.abilities" />
          <SelectField v-model="form.fields.how" label="As" :options="HOW" />
        </template>
      </template>
    </div>
  </ActionForm>
</template>
