<script setup lang="ts">
import SelectField from '../ui/SelectField.vue'
import { useOverview } from './types'

const WAYS = [
  { value: 'overdraw', label: 'Overdraw' },
  { value: 'overcast', label: 'Overcast' },
] as const

const way = defineModel<'overdraw' | 'overcast'>({ required: true })
const overview = useOverview()
</script>

<template>
  <SelectField v-if="!overview.alwaysOvercast" v-model="way" label="If short of Mana" :options="WAYS" />
</template>
