<script setup lang="ts">
import type { Trouble } from '@api/files'
import { TriangleAlert } from '@lucide/vue'
import { useApp } from '../state/app'
import { ask } from '../state/notices'
import { saveCopy, showBackups } from './save-copy'

const app = useApp()

const REMEDIES: Record<Trouble['remedies'][number], { label: string; main: boolean; run(): unknown }> = {
  'save-copy': { label: 'Save a copy and go on…', main: true, run: () => saveCopy(true) },
  backups: { label: 'Restore a backup…', main: true, run: showBackups },
  reopen: { label: 'Open the file again', main: false, run: () => ask('reopen-campaign') },
  dismiss: { label: 'Dismiss', main: false, run: () => ask('dismiss-trouble') },
}
</script>

<template>
  <section v-if="app.view?.trouble" class="row wrap bar" aria-label="Trouble with the file">
    <TriangleAlert class="bad" aria-hidden="true" />
    <p class="message" role="alert">{{ app.view.trouble.message }}</p>
    <button
      v-for="remedy in app.view.trouble.remedies"
      :key="remedy"
      :class="{ primary: REMEDIES[remedy].main }"
      @click="REMEDIES[remedy].run()"
    >
      {{ REMEDIES[remedy].label }}
    </button>
  </section>
</template>

<style scoped>
.bar {
  margin: var(--gap-2) var(--gap-2) 0;
  padding: var(--gap-2) var(--gap-3);
  border: 1px solid var(--bad);
  border-radius: var(--radius-large);
  background: var(--bad-wash);
}
.message {
  flex: 1 1 36em;
  overflow-wrap: anywhere;
}
</style>
