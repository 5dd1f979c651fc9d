<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { knownSpell, type MeansDraft } from './drafts'
import { useOverview, usePresent, type Caster, type Helper } from './types'

const BRUNTS = [
  { value: 'shared', label: 'Shared' },
  { value: 'pushed', label: 'Pushed onto helpers' },
  { value: 'shouldered', label: 'Shouldered by the leader' },
] as const

const { creature, spell } = defineProps<{ creature: Caster; spell: string }>()
const means = defineModel<MeansDraft>({ required: true })
const campaign = useCampaign()
const overview = useOverview()
const present = usePresent()

const others = computed(() =>
  present.value.filter(
    ({ id, kind, extra, detail }) =>
      id !== creature.id && (detail.caster || (kind === 'npc' && (!extra || creature.kind === 'npc'))),
  ),
)
const picked = computed({
  get: () => means.value.helpers.map(({ who }) => who),
  set(ids: string[]) {
    const { helpers } = means.value
    means.value.helpers = ids.map(
      (who) =>
        helpers.find((one) => one.who === who) ?? { who, mana: 0, focus: 0, distance: 5, shielded: true },
    )
  },
})

function knows(helper: Helper): boolean {
  const sheet = others.value.find(({ id }) => id === helper.who)
  return helper.knows ?? (sheet && knownSpell(sheet, spell)?.accessible) === true
}
</script>

<template>
  <p v-if="others.length === 0" class="muted">No other caster is here to help.</p>
  <div v-else class="row">
    <CreaturePicker v-model="picked" class="grow" label="Helped by" :creatures="others" />
    <SelectField v-if="picked.length > 0" v-model="means.brunt" label="Brunt" :options="BRUNTS" />
  </div>
  <div
    v-for="helper in means.helpers"
    :key="helper.who"
    class="row"
    role="group"
    :aria-label="`Help from ${campaign.byId.get(helper.who)?.name}`"
  >
    <span class="clip grow" :title="campaign.byId.get(helper.who)?.name">{{
      campaign.byId.get(helper.who)?.name
    }}</span>
    <NumberField
      label="Channels"
      title="The Mana that reaches the caster"
      min="0"
      :model-value="helper.mana || undefined"
      placeholder="0"
      @update:model-value="helper.mana = $event ?? 0"
    />
    <NumberField
      v-if="overview.focusPool"
      label="Focus"
      min="0"
      :model-value="helper.focus || undefined"
      placeholder="0"
      @update:model-value="helper.focus = $event ?? 0"
    />
    <NumberField
      label="Feet away"
      min="0"
      step="5"
      :model-value="helper.distance || undefined"
      @update:model-value="helper.distance = $event ?? 0"
    />
    <CheckField
      label="Can cast it"
      title="Then each point of Mana costs them only 1"
      :model-value="knows(helper)"
      @update:model-value="helper.knows = $event"
    />
    <CheckField v-if="means.brunt === 'shouldered'" v-model="helper.shielded" label="Shielded" />
  </div>
</template>
