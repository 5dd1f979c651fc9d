<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import type { CreatureView } from '@api/views'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import TextField from '../ui/TextField.vue'

const { creature, preset } = defineProps<{
  creature: CreatureView
  preset?: Extract<GameCommand, { type: 'damage' | 'heal' }>
}>()
const campaign = useCampaign()
const amount = ref(String(preset?.amount ?? ''))
const targets = ref([...(preset?.targets ?? [creature.id])])
const half = ref(preset?.type === 'damage' ? [...(preset.half ?? [])] : [])
const heals = ref(preset?.type === 'heal')
const magical = ref(preset?.type === 'heal' && preset.magical === true)

const hit = computed(() => campaign.present.filter(({ id }) => targets.value.includes(id)))
const command = computed((): GameCommand | null => {
  const common = { targets: targets.value.filter((id) => campaign.byId.has(id)), amount: amount.value.trim() }
  if (!common.amount || common.targets.length === 0) return null
  return heals.value
    ? { type: 'heal', ...common, magical: magical.value }
    : { type: 'damage', ...common, half: half.value.filter((id) => common.targets.includes(id)) }
})
</script>

<template>
  <ActionForm
    :command="command"
    :verb="heals ? 'Heal' : 'Deal damage'"
    hint="Type an amount, and tick everyone it hits."
    @done="amount = ''"
  >
    <div class="row wrap">
      <TextField v-model="amount" label="Amount" size="10" placeholder="13 or 2d6+1" />
      <CheckField v-model="heals" label="Healing" />
      <CheckField v-if="heals" v-model="magical" label="Magical" />
    </div>
    <CreaturePicker v-model="targets" label="To" :creatures="campaign.present" />
    <CreaturePicker v-if="!heals && hit.length > 1" v-model="half" label="Half to" :creatures="hit" />
  </ActionForm>
</template>
