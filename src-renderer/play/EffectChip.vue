<script setup lang="ts">
import type { EffectView } from '@api/views'
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useLayout } from '../state/layout'
import { conditionTexts, effectText } from './statuses'

const { effect, stopsCasting } = defineProps<{ effect: EffectView; stopsCasting?: boolean }>()
const layout = useLayout()
const tone = computed(() =>
  stopsCasting ? 'bad' : (effect.harm ?? (effect.kind === 'note' ? '' : 'accent')),
)
const explained = computed(() =>
  [effect.left, ...conditionTexts(effect), effect.note].filter(Boolean).join('\n'),
)

function open(): void {
  if (effect.kind === 'zone' || effect.act)
    void layout.openDialog(() => import('./OngoingDialog.vue'), { effect })
  else void layout.openDialog(() => import('./EffectDialog.vue'), { effect })
}
</script>

<template>
  <button
    type="button"
    class="chip"
    :class="[tone, { pending: effect.pending }]"
    :title="explained"
    @click.stop="open"
  >
    {{ effectText(effect, stopsCasting) }}
    <EyeOff v-if="effect.private" role="img" aria-hidden="false" aria-label="Only you see it" />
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
.chip svg {
  width: 1em;
  height: 1em;
  vertical-align: -0.15em;
}
</style>
