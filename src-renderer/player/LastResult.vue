<script setup lang="ts">
import type { PlayerView } from '@api/player'
import { useEventListener } from '@vueuse/core'
import { onMounted, onUpdated, useTemplateRef } from 'vue'

defineProps<{ result: NonNullable<PlayerView['result']> }>()
const box = useTemplateRef('box')
const lines = useTemplateRef('lines')

const LAYOUTS = [1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.5].flatMap((size) =>
  [1, 2].map((columns) => ({ fontSize: `${size}em`, columnCount: columns })),
)

/** The largest type in which the whole result fits, in two columns if that helps. */
function fit(): void {
  if (!box.value || !lines.value) return
  for (const layout of LAYOUTS) {
    Object.assign(lines.value.style, layout)
    if (box.value.scrollHeight <= box.value.clientHeight) return
  }
}
onMounted(() => document.fonts.ready.then(fit))
onUpdated(fit)
useEventListener('resize', fit)
</script>

<template>
  <section ref="box" class="card result" aria-label="Last result" aria-live="polite">
    <div class="row wrap top">
      <h2>{{ result.title }}</h2>
      <p v-if="result.verdict" class="verdict" :class="result.verdict.tone">{{ result.verdict.text }}</p>
    </div>
    <div ref="lines" class="lines">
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
.top {
  gap: 0 1em;
  margin-bottom: 0.3em;
}
.lines p {
  padding-bottom: 0.2em;
  break-inside: avoid;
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
