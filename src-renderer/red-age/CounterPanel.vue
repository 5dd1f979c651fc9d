<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { knownSpell, meansArguments, meansDraft } from './drafts'
import MeansButtons from './MeansButtons.vue'
import { usePresent, type Caster, type CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'counterspell'> }>()
const campaign = useCampaign()
const present = usePresent()
const rivals = computed(() =>
  present.value.filter(({ id, kind, detail }) => id !== creature.id && (kind === 'npc' || detail.caster)),
)
const acting = rivals.value.find(({ id }) => id === campaign.running?.turn)

const name = ref(preset?.spell ?? '')
const power = ref(preset?.power)
const against = ref(preset ? (preset.against ?? '') : (acting?.id ?? ''))
const incomingSpell = ref(preset?.incomingSpell ?? '')
const incomingPower = ref(preset?.incomingPower)
const incomingLevel = ref(preset?.incomingLevel)
const means = ref(meansDraft(preset))
const rival = computed(() => rivals.value.find(({ id }) => id === against.value))

watch(name, () => (power.value = knownSpell(creature, name.value)?.power ?? power.value))
watch([incomingSpell, rival], () => {
  const known = rival.value && knownSpell(rival.value, incomingSpell.value)
  incomingPower.value = known?.power ?? incomingPower.value
})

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
        incomingLevel: rival.value ? undefined : incomingLevel.value,
        ...meansArguments(means.value),
      },
)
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
    </div>
    <div class="row">
      <SelectField
        v-model="against"
        class="rival"
        label="Against"
        :options="[
          { value: '', label: 'Someone else' },
          ...rivals.map(({ id, name }) => ({ value: id, label: name })),
        ]"
      />
      <TextField
        v-model="incomingSpell"
        label="Spell"
        grow
        size="6"
        :suggestions="rival?.detail.spells.map((one) => one.name)"
      />
      <NumberField v-model="incomingPower" label="Incoming Power" min="0" />
      <NumberField v-if="!rival" v-model="incomingLevel" label="Caster level" min="0" />
    </div>
    <div class="row wrap">
      <MeansButtons v-model="means" :creature="creature" :spell="name" :command="command" />
    </div>
  </ActionForm>
</template>

<style scoped>
:deep(.rival) {
  width: 10em;
  text-overflow: ellipsis;
}
</style>
