<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import type { Caster, CommandOf } from './types'

const STEADYING = [
  { value: 'better', label: 'The better of the two' },
  { value: 'vigor', label: 'Vigor' },
  { value: 'spirit', label: 'Spirit' },
] as const
const STATS = [
  { value: 'vigor', label: 'Vigor' },
  { value: 'dexterity', label: 'Dexterity' },
  { value: 'wits', label: 'Wits' },
  { value: 'spirit', label: 'Spirit' },
] as const

const { creature, concentration } = defineProps<{ creature: Caster; concentration?: boolean }>()
const dc = ref<number | undefined>(11)
const advantage = ref<number>()
const steadying = ref<(typeof STEADYING)[number]['value']>('better')
const stat = ref<CommandOf<'save'>['stat']>('spirit')

const command = computed((): CommandOf<'save' | 'concentration'> | null => {
  if (dc.value === undefined) return null
  const common = { who: creature.id, dc: dc.value, advantage: advantage.value }
  return concentration
    ? { type: 'concentration', ...common, save: steadying.value === 'better' ? undefined : steadying.value }
    : { type: 'save', ...common, stat: stat.value }
})
</script>

<template>
  <AppDialog :title="`${creature.name}: ${concentration ? 'Concentration' : 'a save'}`" :width="620">
    <ActionForm :command="command" verb="Roll" hint="Give the DC.">
      <div class="row wrap">
        <NumberField v-model="dc" label="DC" min="0" />
        <SelectField v-if="concentration" v-model="steadying" label="Save" :options="STEADYING" />
        <SelectField v-else v-model="stat" label="Save" :options="STATS" />
        <NumberField v-model="advantage" label="+A (negative for +D)" />
      </div>
    </ActionForm>
  </AppDialog>
</template>
