<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import type { FightView } from '@api/views'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

const { fight } = defineProps<{ fight: FightView }>()
const campaign = useCampaign()
const name = ref('')
const maxHp = ref<number>()
const modifier = ref<number>()
const initiative = ref<number>()
const hidden = ref(false)
const targets = ref<string[]>([])
const outside = campaign.view.creatures.filter(
  ({ id, status }) => status === 'active' && !fight.order.some(({ creature }) => creature === id),
)

const command = computed((): GameCommand | null => {
  const common = { fight: fight.id, initiative: initiative.value }
  if (targets.value.length > 0) return { type: 'join-fight', ...common, targets: targets.value }
  return name.value.trim()
    ? {
        type: 'add-npcs',
        ...common,
        name: name.value,
        maxHp: maxHp.value,
        modifier: modifier.value,
        hidden: hidden.value,
      }
    : null
})
</script>

<template>
  <AppDialog :title="`Add to ${fight.name}`" :width="620">
    <ActionForm :command="command" verb="Add" simple>
      <fieldset class="stack" :disabled="targets.length > 0">
        <TextField v-model="name" label="New NPCs" grow placeholder="4 × Bandit" />
        <div class="row wrap">
          <NumberField v-model="maxHp" label="Hit points" />
          <NumberField v-model="modifier" label="Initiative modifier" placeholder="0" />
          <CheckField v-model="hidden" label="Hidden from players" />
        </div>
      </fieldset>
      <CreaturePicker v-if="outside.length > 0" v-model="targets" label="Or bring in" :creatures="outside" />
      <template #footer
        ><NumberField v-model="initiative" label="Rolled initiative" placeholder="roll"
      /></template>
    </ActionForm>
  </AppDialog>
</template>
