<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { altersLimits, knownSpell, meansArguments, meansDraft } from './drafts'
import HelperFields from './HelperFields.vue'
import LimitFields from './LimitFields.vue'
import OptionTabs from './OptionTabs.vue'
import ShortOfMana from './ShortOfMana.vue'
import type { Caster, CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'counterspell'> }>()
const campaign = useCampaign()
const rivals = computed(() =>
  campaign.present.filter(({ id }) => id !== creature.id).map(({ id, name }) => ({ value: id, label: name })),
)
const acting = rivals.value.find(({ value }) => value === campaign.running?.turn)

const name = ref(preset?.spell ?? '')
const power = ref(preset?.power)
const against = ref(preset ? (preset.against ?? '') : (acting?.value ?? ''))
const incomingSpell = ref(preset?.incomingSpell ?? '')
const incomingPower = ref(preset?.incomingPower)
const incomingLevel = ref(preset?.incomingLevel)
const means = ref(meansDraft(preset))
const open = ref('')

watch(name, () => (power.value = knownSpell(creature, name.value)?.power ?? power.value))

const command = computed((): CommandOf<'counterspell'> | null =>
  power.value === undefined || incomingPower.value === undefined
    ? null
    : {
        type: 'counterspell',
        who: creature.id,
        spell: name.value.trim() || undefined,
        power: power.value,
        against: against.value || undefined,
        incomingSpell: incomingSpell.value.trim() || undefined,
        incomingPower: incomingPower.value,
        incomingLevel: incomingLevel.value,
        ...meansArguments(means.value),
      },
)
const options = computed(() => [
  { label: 'Instruments', set: altersLimits(means.value) },
  { label: 'Helpers', set: means.value.helpers.length > 0 },
])
</script>

<template>
  <ActionForm
    :command="command"
    verb="Counter"
    hint="Give the Power of both spells. If it works, you are asked how completely."
    @done="means = meansDraft()"
  >
    <div class="row">
      <TextField
        v-model="name"
        label="Counter with"
        grow
        size="8"
        :suggestions="creature.detail.spells.map((one) => one.name)"
      />
      <NumberField v-model="power" label="Power" min="1" />
      <TextField v-model="incomingSpell" label="Incoming spell" grow size="8" />
    </div>
    <div class="row wrap">
      <NumberField v-model="incomingPower" label="Incoming Power" min="0" />
      <SelectField
        v-model="against"
        label="Cast by"
        :options="[{ value: '', label: 'Someone else' }, ...rivals]"
      />
      <NumberField v-model="incomingLevel" label="Their caster level" min="0" />
    </div>
    <OptionTabs v-model="open" :options="options"><ShortOfMana v-model="means.shortOfMana" /></OptionTabs>
    <LimitFields v-if="open === 'Instruments'" v-model="means" :creature="creature" />
    <HelperFields v-else-if="open === 'Helpers'" v-model="means" :creature="creature" :spell="name" />
  </ActionForm>
</template>
