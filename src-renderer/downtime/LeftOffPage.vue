<script setup lang="ts">
import type { Brief } from '@api/journal'

defineProps<{ page: Brief }>()
</script>

<template>
  <article class="page" aria-label="Where we left off">
    <section v-for="{ heading, lead, lines } in page.scenes" :key="heading ?? ''">
      <h2>{{ heading }}</h2>
      <p v-if="lead" class="muted">{{ lead }}</p>
      <ul>
        <li v-for="(line, place) in lines" :key="place">{{ line }}</li>
      </ul>
    </section>
  </article>
</template>

<style scoped>
.page {
  columns: 2;
  column-gap: 2em;
}
section {
  margin-bottom: 1em;
}
h2 {
  color: var(--accent);
  font-size: 1.1em;
  break-after: avoid;
}
li {
  margin: 0.3em 0 0 1.1em;
  list-style: disc;
  white-space: pre-wrap;
  break-inside: avoid;
}
</style>
