<script setup lang="ts">
defineProps<{ label: string }>()
const value = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="field"><input v-model="value" type="checkbox" /> {{ label }}</label>
</template>
