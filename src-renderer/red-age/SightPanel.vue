<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import QuestionDialog from './QuestionDialog.vue'
import ShortOfMana from './ShortOfMana.vue'
import { REST_NAMES, useOverview, type Caster, type CommandOf } from './types'

const DEPTHS = [
  { value: 'look', label: 'Look around' },
  { value: 'examine', label: 'Examine' },
  { value: 'open', label: 'Open the mind' },
  { value: 'study', label: 'Study through a rest' },
] as const
const NATURES = [
  { value: 'power', label: 'An effect or item' },
  { value: 'level', label: 'A being' },
] as const

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'second-sight'> }>()
const campaign = useCampaign()
const layout = useLayout()
const overview = useOverview()

const depth = ref(preset?.depth ?? (creature.detail.questions === null ? 'look' : 'examine'))
const subject = ref(preset?.subject ?? '')
const nature = ref<'power' | 'level'>(preset?.level === undefined ? 'power' : 'level')
const strength = ref(preset?.power ?? preset?.level)
const gnosis = ref(preset?.gnosis ?? creature.detail.gnosis ?? undefined)
const rest = ref(preset?.rest ?? 'short')
const shortOfMana = ref(preset?.shortOfMana ?? 'overdraw')

const deep = computed(() => depth.value === 'open' || depth.value === 'study')
const command = computed((): CommandOf<'second-sight'> | null => {
  const common = {
    type: 'second-sight',
    who: creature.id,
    depth: depth.value,
    subject: subject.value.trim() || undefined,
  } as const
  if (!deep.value) return common
  return strength.value === undefined
    ? null
    : {
        ...common,
        [nature.value]: strength.value,
        gnosis: gnosis.value,
        rest: rest.value,
        shortOfMana: shortOfMana.value === 'overcast' ? 'overcast' : undefined,
      }
})
</script>

<template>
  <ActionForm
    :command="command"
    :verb="DEPTHS.find(({ value }) => value === depth)?.label ?? ''"
    hint="Give the Power of the effect, or the level of the being."
  >
    <div class="row">
      <SelectField v-model="depth" label="Depth" :options="DEPTHS" />
      <TextField
        v-if="depth !== 'look'"
        v-model="subject"
        label="Subject"
        grow
        placeholder="the ward on the door"
      />
      <span v-else class="small muted">Shows magic and magical beings in a 60 ft cone for 10 minutes.</span>
      <ShortOfMana v-if="depth === 'study'" v-model="shortOfMana" />
    </div>
    <div v-if="deep" class="row wrap">
      <SelectField v-model="nature" label="It is" :options="NATURES" />
      <NumberField v-model="strength" :label="nature === 'power' ? 'Power' : 'Level'" min="0" />
      <NumberField v-model="gnosis" label="Gnosis bonus" />
      <SelectField
        v-if="depth === 'study'"
        v-model="rest"
        label="Takes"
        :options="overview.rests.map(({ kind }) => ({ value: kind, label: REST_NAMES[kind] }))"
      />
    </div>
    <div v-if="creature.detail.questions" class="row wrap">
      <strong class="good">Questions left: {{ creature.detail.questions }}</strong>
      <button type="button" class="compact" @click="layout.openDialog(QuestionDialog, { creature })">
        Ask one
      </button>
      <button
        type="button"
        class="compact"
        @click="campaign.act({ type: 'see-invisible', who: creature.id })"
      >
        See Invisible (2 questions)
      </button>
    </div>
  </ActionForm>
</template>
