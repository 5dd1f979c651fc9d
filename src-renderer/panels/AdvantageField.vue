<script setup lang="ts">
import NumberField from '../ui/NumberField.vue'

const advantage = defineModel<number | undefined>({ required: true })
</script>

<template>
  <NumberField v-model="advantage" label="+A (−1 is +D)" placeholder="0" />
</template>
