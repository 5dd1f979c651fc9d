<script setup lang="ts">
import { keysText } from '../keyboard/keys'

defineProps<{ keys: string }>()
</script>

<template>
  <kbd aria-hidden="true">{{ keysText(keys) }}</kbd>
</template>
