<script setup lang="ts">
import { runAction } from '../keyboard/actions'
import NumberField from '../ui/NumberField.vue'
import { useOverview } from './view'

defineProps<{ trained: string }>()
const picked = defineModel<string[]>({ required: true })
const heighten = defineModel<number | undefined>('heighten')
const overview = useOverview()
</script>

<template>
  <div class="row wrap small" role="group" aria-label="Metamagic">
    <label v-for="{ name, cost } in overview.metamagic" :key="name" class="field">
      <input v-model="picked" type="checkbox" :value="name" /> {{ name }} +{{ cost }}
    </label>
    <NumberField v-model="heighten" label="Heighten by" min="0" max="9" placeholder="0" />
    <button type="button" class="quiet compact" @click="runAction('metamagic')">Add a feat</button>
    <span v-if="trained" class="muted">On the sheet: {{ trained }}</span>
  </div>
</template>
