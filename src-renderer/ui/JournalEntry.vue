<script setup lang="ts">
import type { EntryView } from '@api/views'
import EntryLines from './EntryLines.vue'

/** `stamp` replaces the short time at the right of the heading. */
defineProps<{ entry: EntryView; stamp?: string }>()
</script>

<template>
  <article class="entry" :class="{ minor: entry.kind === 'next-turn' }" :aria-label="entry.title">
    <div class="row top">
      <h3 class="grow" :class="{ undone: entry.undone }">{{ entry.title }}</h3>
      <span v-if="entry.undone" class="chip">undone</span>
      <span v-if="entry.secret" class="chip">GM only</span>
      <span class="small muted figures" :title="entry.time">{{
        stamp ?? (entry.round ? `R${entry.round}` : entry.time.slice(-8, -3))
      }}</span>
      <slot />
    </div>
    <p v-if="entry.verdict" :class="entry.verdict.tone">{{ entry.verdict.text }}</p>
    <EntryLines :lines="entry.lines" :secret="entry.secret" />
  </article>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding: var(--gap-2) 0;
  border-top: 1px solid var(--line);
}
.top {
  align-items: baseline;
}
.minor {
  padding: var(--gap-1) 0;
  font-size: var(--small);
}
.minor h3 {
  color: var(--muted);
  font: inherit;
}
.undone {
  text-decoration: line-through;
}
</style>
