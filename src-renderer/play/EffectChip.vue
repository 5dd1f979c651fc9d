<script setup lang="ts">
import type { EffectView } from '@api/views'
import { useLayout } from '../state/layout'

defineProps<{ effect: EffectView }>()
const layout = useLayout()
const dialog = (): Promise<typeof import('./EffectDialog.vue')> => import('./EffectDialog.vue')
</script>

<template>
  <button
    type="button"
    class="chip"
    :class="{
      warn: effect.kind === 'condition' || effect.kind === 'affliction',
      accent: effect.kind === 'spell' || effect.kind === 'zone',
      pending: effect.pending,
    }"
    :title="effect.note || undefined"
    @click.stop="layout.openDialog(dialog, { effect })"
  >
    {{ effect.label }}{{ effect.left && ` · ${effect.left}` }}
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
