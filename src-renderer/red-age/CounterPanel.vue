<script setup lang="ts">
import { computed, watch } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { castOptions, optionArguments } from './cast-options'
import { knownSpell } from './spell-fields'
import CastOptionButtons from './CastOptionButtons.vue'
import { useOverview, usePresent, type Caster, type CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'counterspell'> }>()
const campaign = useCampaign()
const present = usePresent()
const rivals = computed(() =>
  present.value.filter(({ id, kind, detail }) => id !== creature.id && (kind === 'npc' || detail.caster)),
)
const acting = rivals.value.find(({ id }) => id === campaign.running?.turn)
// A friend's spell is never what the form starts on: one Enter would cancel it.
const incoming = preset
  ? undefined
  : useOverview().value.incoming.find(({ who }) =>
      rivals.value.some(({ id, kind }) => id === who && kind !== creature.kind),
    )

const form = useActionForm({
  fields: {
    name: preset?.spell ?? '',
    power: preset?.power,
    against: preset ? (preset.against ?? '') : (incoming?.who ?? acting?.id ?? ''),
    incomingSpell: preset?.incomingSpell ?? incoming?.name ?? '',
    incomingPower: preset?.incomingPower ?? incoming?.power,
    incomingLevel: preset?.incomingLevel,
    options: castOptions(preset),
  },
  command: ({ name, power, against, incomingSpell, incomingPower, incomingLevel, options }) =>
    power === undefined || incomingPower === undefined
      ? null
      : {
          ...preset,
          type: 'counterspell',
          who: creature.id,
          spell: name.trim() || undefined,
          power,
          against: against || undefined,
          incomingSpell: incomingSpell.trim() || undefined,
          incomingPower,
          incomingLevel: against ? undefined : incomingLevel,
          ...optionArguments(options),
        },
  done: (fields) => (fields.options = castOptions()),
})
const { fields } = form
const rival = computed(() => rivals.value.find(({ id }) => id === fields.against))

watch(
  () => knownSpell(creature, fields.name)?.power,
  (power) => (fields.power = power ?? fields.power),
)
watch(
  () => rival.value && knownSpell(rival.value, fields.incomingSpell)?.power,
  (power) => (fields.incomingPower = power ?? fields.incomingPower),
)
</script>

<template>
  <ActionForm
    :form="form"
    verb="Counter"
    hint="Give the Power of both spells. If it works, you are asked how completely."
  >
    <div class="row">
      <TextField
        v-model="fields.name"
        label="Counter with"
        grow
        size="8"
        :suggestions="creature.detail.spells.map((one) => one.name)"
      />
      <NumberField v-model="fields.power" label="Power" min="1" />
    </div>
    <div class="row">
      <SelectField
        v-model="fields.against"
        class="rival"
        label="Against"
        :options="[
          { value: '', label: 'Someone else' },
          ...rivals.map(({ id, name }) => ({ value: id, label: name })),
        ]"
      />
      <TextField
        v-model="fields.incomingSpell"
        label="Spell"
        grow
        size="6"
        :suggestions="rival?.detail.spells.map((one) => one.name)"
      />
      <NumberField v-model="fields.incomingPower" label="Incoming Power" min="0" />
      <NumberField v-if="!rival" v-model="fields.incomingLevel" label="Caster level" min="0" />
    </div>
    <div class="row wrap">
      <CastOptionButtons
        v-model="fields.options"
        :creature="creature"
        :spell="fields.name"
        :command="form.command"
      />
    </div>
  </ActionForm>
</template>

<style scoped>
:deep(.rival) {
  width: 10em;
  text-overflow: ellipsis;
}
</style>
