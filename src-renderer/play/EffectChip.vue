<script setup lang="ts">
import type { EffectView } from '@api/views'
import { useLayout } from '../state/layout'

defineProps<{ effect: EffectView; stopsCasting?: boolean }>()
const layout = useLayout()
const dialog = (): Promise<typeof import('./EffectDialog.vue')> => import('./EffectDialog.vue')
</script>

<template>
  <button
    type="button"
    class="chip"
    :class="{
      bad: stopsCasting,
      warn: !stopsCasting && (effect.kind === 'condition' || effect.kind === 'affliction'),
      accent: !stopsCasting && (effect.kind === 'spell' || effect.kind === 'zone'),
      pending: effect.pending,
    }"
    :title="effect.note || undefined"
    @click.stop="layout.openDialog(dialog, { effect })"
  >
    {{ stopsCasting ? 'Cannot cast: ' : '' }}{{ effect.label }}{{ effect.left && ` · ${effect.left}` }}
  </button>
</template>

<style scoped>
.pending {
  outline: 1px dashed;
  outline-offset: -1px;
}
.pending:focus-visible {
  outline: 2px solid var(--accent);
}
</style>
