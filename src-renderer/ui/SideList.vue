<script setup lang="ts">
/** The default slot holds headings and one button for each thing to pick. */
defineProps<{ label: string }>()
</script>

<template>
  <div class="stack list">
    <nav class="stack scroll grow names" :aria-label="label"><slot /></nav>
    <slot name="footer" />
  </div>
</template>

<style scoped>
.list {
  padding: var(--gap-1) 10px var(--gap-3);
  border-right: 1px solid var(--line);
}
.names {
  gap: 2px;
}
.names :deep(h2) {
  padding-top: var(--gap-2);
}
.names :deep(button) {
  flex: none;
  justify-content: start;
  outline-offset: -2px;
}
.names :deep(.chip) {
  flex: none;
}
</style>
