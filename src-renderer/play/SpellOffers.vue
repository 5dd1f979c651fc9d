<script setup lang="ts">
import type { EffectView } from '@api/views'
import { useLayout } from '../state/layout'
import KeyHint from '../ui/KeyHint.vue'

defineProps<{ spells: EffectView[] }>()
const layout = useLayout()
</script>

<template>
  <section class="row wrap offers" aria-label="Spells to use this turn">
    <button
      v-for="(effect, place) in spells"
      :key="effect.id"
      class="compact"
      @click="layout.openDialog(() => import('./OngoingDialog.vue'), { effect })"
    >
      Use {{ effect.label }}
      <span class="muted">{{
        [`${effect.act?.action} action`, effect.left].filter(Boolean).join(' · ')
      }}</span>
      <KeyHint v-if="place === 0" keys="Shift+Q" />
    </button>
  </section>
</template>

<style scoped>
.offers {
  padding: var(--gap-1) var(--gap-3);
}
</style>
