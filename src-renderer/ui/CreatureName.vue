<script setup lang="ts">
import { computed } from 'vue'

/** A long name is clipped ahead of its number, which is all that tells a group of NPCs apart. */
const { name } = defineProps<{ name: string }>()
const number = computed(() => / \d+$/.exec(name)?.[0] ?? '')
</script>

<template>
  <span class="creature-name" :title="name"
    ><span class="clip">{{ name.slice(0, name.length - number.length) }}</span
    ><span v-if="number" class="number">{{ number }}</span></span
  >
</template>

<style scoped>
.creature-name {
  display: flex;
  min-width: 0;
}
.number {
  white-space: pre;
}
</style>
