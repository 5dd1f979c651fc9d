<script setup lang="ts">
import type { PlayerView } from '@api/player'
import { useEventListener } from '@vueuse/core'
import { onMounted, onUpdated, useTemplateRef } from 'vue'

defineProps<{ result: NonNullable<PlayerView['result']> }>()
const box = useTemplateRef('box')

const SIZES = [1.15, 1, 0.9, 0.8, 0.7, 0.6]

/** The largest type in which the whole result fits. */
function fit(): void {
  const element = box.value
  for (const size of element ? SIZES : []) {
    element?.style.setProperty('--fit', `${size}em`)
    if (element && element.scrollHeight <= element.clientHeight) return
  }
}
onMounted(() => document.fonts.ready.then(fit))
onUpdated(fit)
useEventListener('resize', fit)
</script>

<template>
  <section ref="box" class="card result" aria-label="Last result" aria-live="polite">
    <div class="words">
      <h2>{{ result.title }}</h2>
      <p v-if="result.verdict" class="verdict" :class="result.verdict.tone">{{ result.verdict.text }}</p>
      <p
        v-for="(line, index) in result.lines"
        :key="index"
        :class="line.tone === 'plain' ? 'muted' : line.tone"
      >
        <span v-for="(segment, place) in line.segments" :key="place" :class="`as-${segment.style}`">{{
          segment.text
        }}</span>
      </p>
    </div>
  </section>
</template>

<style scoped>
.result {
  flex: 1;
  min-height: 0;
  padding: 0.7em 0.9em;
  overflow: hidden;
}
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2em;
  font-size: var(--fit);
}
h2,
.verdict {
  font-size: 1.35em;
  font-weight: 650;
}
.as-strong,
.as-die {
  color: var(--text);
  font-weight: 600;
}
.as-die {
  margin-right: 0.15em;
  padding: 0 0.25em;
  border: 0.06em solid var(--line-strong);
  border-radius: 0.25em;
}
</style>
