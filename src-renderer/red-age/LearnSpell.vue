<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { ask } from '../state/notices'
import TextField from '../ui/TextField.vue'
import { editSpell } from './edit-spell'
import { useSpellNames } from './spell-names'
import type { Caster } from './types'

const { creature } = defineProps<{ creature: Caster }>()
const campaign = useCampaign()
const words = ref('')
const names = useSpellNames(() => words.value)
const name = computed(() => words.value.trim())

async function add(): Promise<void> {
  const spell = await ask('spell', { name: name.value })
  if (spell) await campaign.act({ type: 'set-spell', who: creature.id, spell: spell.name })
  else editSpell(creature, name.value)
  words.value = ''
}
</script>

<template>
  <form class="row" aria-label="Add a spell" @submit.prevent="add">
    <TextField
      v-model="words"
      label="Spell"
      size="14"
      placeholder="Known, or a new one"
      data-first
      :suggestions="names"
    />
    <button type="submit">Add</button>
  </form>
</template>
