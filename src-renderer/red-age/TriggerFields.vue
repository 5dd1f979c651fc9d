<script setup lang="ts">
import { X } from '@lucide/vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { knownSpell } from './spell-fields'
import type { Caster } from './types'

defineProps<{ creature: Caster; usual?: string }>()
const trigger = defineModel<string>('trigger', { required: true })
const endsWhen = defineModel<string>('endsWhen', { required: true })
const senses = defineModel<{ spell: string; power?: number }[]>('senses', { required: true })
</script>

<template>
  <div class="row">
    <TextField
      v-model="trigger"
      label="Dormant until"
      grow
      size="8"
      :placeholder="usual ?? 'the door opens'"
    />
    <TextField v-model="endsWhen" label="Ends when" grow size="8" />
    <button type="button" class="compact" @click="senses = [...senses, { spell: '' }]">
      Weave in a sense
    </button>
  </div>
  <div
    v-for="(sense, index) in senses"
    :key="index"
    class="row"
    role="group"
    :aria-label="`Woven sense ${index + 1}`"
  >
    <TextField
      v-model="sense.spell"
      label="Woven spell"
      grow
      placeholder="Darkvision"
      :suggestions="creature.detail.spells.map(({ name }) => name)"
    />
    <NumberField
      v-model="sense.power"
      label="Its Power"
      min="0"
      :placeholder="knownSpell(creature, sense.spell)?.power"
    />
    <button
      type="button"
      class="quiet compact"
      aria-label="Remove this sense"
      @click="senses = senses.toSpliced(index, 1)"
    >
      <X />
    </button>
  </div>
</template>
