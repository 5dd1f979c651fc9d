<script setup lang="ts">
import type { Licence } from '@api/app'
import { onMounted, shallowRef } from 'vue'
import { ask } from '../state/notices'
import AppDialog from '../ui/AppDialog.vue'

const licences = shallowRef<Licence[]>([])
onMounted(async () => (licences.value = (await ask('licences')) ?? []))
</script>

<template>
  <AppDialog title="Licences" :width="860">
    <div tabindex="0" role="group" aria-label="Licences and notices" data-first>
      <details v-for="{ name, text } in licences" :key="name">
        <summary>{{ name }}</summary>
        <p class="text">{{ text }}</p>
      </details>
    </div>
    <p class="note">Chromium’s own notices come with Electron, in the file LICENSES.chromium.html.</p>
  </AppDialog>
</template>

<style scoped>
summary {
  padding: var(--gap-1) 0;
}
.text {
  padding: var(--gap-2) var(--gap-4);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
