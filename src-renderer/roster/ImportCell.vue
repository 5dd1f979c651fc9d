<script setup lang="ts">
import type { PreviewCell } from '@api/roster'
import { useTimeoutFn } from '@vueuse/core'
import { ref } from 'vue'
import { MARKS } from './marks'

defineProps<{ cell: PreviewCell; label: string; wide: boolean }>()
const emit = defineEmits<{ fix: [text: string] }>()

/** What is being typed, so that a preview which arrives meanwhile does not write over it. */
const typed = ref<string | null>(null)

const PAUSE_MS = 350
const pause = useTimeoutFn(send, PAUSE_MS, { immediate: false })

function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  pause.start()
}

function send(): void {
  pause.stop()
  if (typed.value !== null) emit('fix', typed.value)
}
</script>

<template>
  <span
    class="cell"
    :class="[cell.status, { wide }]"
    :title="wide && cell.text ? `${cell.text}\n${cell.note}` : cell.note"
  >
    <span class="mark" aria-hidden="true">{{ MARKS[cell.status] }}</span>
    <input
      :value="typed ?? cell.text"
      :placeholder="cell.fallback ?? '·'"
      :aria-label="label"
      :aria-description="cell.note"
      :aria-invalid="cell.status === 'bad'"
      maxlength="4000"
      autocomplete="off"
      spellcheck="false"
      @input="type"
      @change="send"
      @blur="typed = null"
    />
  </span>
</template>

<style scoped>
.cell {
  display: flex;
  align-items: center;
  border-radius: var(--radius);
}
.mark {
  padding-left: 2px;
  font-weight: 650;
}
input {
  flex: 1 0 auto;
  field-sizing: content;
  min-width: 2em;
  max-width: 7em;
  min-height: 26px;
  padding: 0 3px;
  border-color: transparent;
  background: none;
  color: inherit;
  text-overflow: ellipsis;
  outline-offset: -2px;
}
.wide input {
  max-width: 15em;
}
input:hover {
  border-color: var(--line-strong);
}
.derived,
.kept {
  color: var(--muted);
}
.fixed {
  background: var(--accent-wash);
  color: var(--accent);
}
.bad {
  background: var(--bad-wash);
}
</style>
