<script setup lang="ts">
import type { EntryView } from '@api/views'
import { ChevronDown, ChevronUp, EyeOff } from '@lucide/vue'
import { computed, ref } from 'vue'
import EntryLines from './EntryLines.vue'

/** An older entry keeps this many lines of its outcome in view. */
const MOST_OUTCOMES = 4

const { entry, brief } = defineProps<{
  entry: EntryView
  /** Replaces the short time at the right of the heading. */
  stamp?: string
  /** Keeps formulas and marks a click away, and with "outcome" the rolls too. */
  brief?: 'rolls' | 'outcome'
}>()
const opened = ref(false)
const short = computed(() => brief !== undefined && !opened.value)

/** A line that only repeats the heading is left out. */
const told = computed(() =>
  brief
    ? entry.lines.filter(({ segments }) => segments.length > 1 || segments[0]?.text !== entry.title)
    : entry.lines,
)
const outcomes = computed(() => {
  const results = told.value.filter(({ roll }) => !roll)
  return results.length > 0 || entry.verdict ? results : told.value
})
const lines = computed(() =>
  short.value && brief === 'outcome' ? outcomes.value.slice(0, MOST_OUTCOMES) : told.value,
)
const left = computed(() => (short.value ? outcomes.value.length - lines.value.length : 0))
const opens = computed(
  () =>
    brief &&
    (opened.value ||
      lines.value.length < told.value.length ||
      told.value.some(({ detail, typed, ruling }) => detail || typed || ruling)),
)
</script>

<template>
  <article class="entry" :class="{ minor: entry.kind === 'next-turn' }" :aria-label="entry.title">
    <div class="top">
      <span class="row marks">
        <slot />
        <span v-if="entry.undone" class="chip">undone</span>
        <span v-else-if="entry.mark" class="chip">{{ entry.mark.replace('-', ' ') }}</span>
        <EyeOff v-if="entry.secret" class="muted" role="img" aria-hidden="false" aria-label="GM only"
          ><title>GM only</title></EyeOff
        >
        <span class="small muted figures" :title="entry.time">{{
          stamp ?? (entry.round !== null ? `R${entry.round}` : entry.time.slice(-8, -3))
        }}</span>
        <button
          v-if="opens"
          class="quiet compact working"
          aria-label="Show the working"
          title="Show the working"
          :aria-expanded="opened"
          @click="opened = !opened"
        >
          <component :is="opened ? ChevronUp : ChevronDown" />
        </button>
      </span>
      <h3 :class="{ undone: entry.undone }">{{ entry.title }}</h3>
    </div>
    <p v-if="entry.verdict" :class="entry.verdict.tone">{{ entry.verdict.text }}</p>
    <EntryLines :lines="lines" :secret="entry.secret" :brief="short" />
    <button v-if="left > 0" class="quiet compact more" @click="opened = true">{{ left }} more</button>
    <slot name="foot" />
  </article>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}
/* A long heading goes on under the marks. */
.marks {
  float: right;
  gap: var(--gap-1);
  height: 1lh;
  margin-left: var(--gap-1);
}
.marks > svg {
  width: 1em;
  height: 1em;
}
button.working {
  width: 24px;
  margin-left: calc(-1 * var(--gap-1));
  padding: 0;
}
.more {
  justify-self: start;
}
.minor {
  padding: var(--gap-1) 0;
  font-size: var(--small);
}
.minor h3 {
  color: var(--muted);
  font: inherit;
}
.undone {
  text-decoration: line-through;
}
</style>
