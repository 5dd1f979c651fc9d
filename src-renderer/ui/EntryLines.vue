<script setup lang="ts">
import type { Line } from '@api/views'
import { EyeOff } from '@lucide/vue'
import { ref } from 'vue'
import { useLayout } from '../state/layout'

/** An imported roster has a line for each of thousands. */
const AT_FIRST = 100

defineProps<{
  lines: Line[]
  /** The whole entry is marked already. */
  secret?: boolean
  /** Without formulas and marks. */
  brief?: boolean
}>()
const whole = ref(false)
const layout = useLayout()

function showRuling(id: string): void {
  layout.closeDialog()
  layout.show('rulings', id)
}
</script>

<template>
  <ul v-if="lines.length > 0" class="lines" :class="{ brief }">
    <li v-for="(line, index) in whole ? lines : lines.slice(0, AT_FIRST)" :key="index" :class="line.tone">
      <span v-for="(segment, place) in line.segments" :key="place" :class="`as-${segment.style}`">{{
        segment.text
      }}</span>
      <EyeOff
        v-if="line.secret && !secret"
        class="unshown"
        role="img"
        aria-hidden="false"
        aria-label="GM only"
        ><title>GM only</title></EyeOff
      >
      <span v-if="line.typed" class="chip aside">typed</span>
      <span v-if="line.override" class="chip warn">GM’s call</span>
      <button v-if="line.ruling" type="button" class="chip accent aside" @click="showRuling(line.ruling)">
        ruling
      </button>
      <div v-if="line.detail" class="small muted aside">{{ line.detail }}</div>
    </li>
    <li v-if="!whole && lines.length > AT_FIRST">
      <button type="button" class="quiet compact" @click="whole = true">
        Show all {{ lines.length }} lines
      </button>
    </li>
  </ul>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding-left: var(--gap-2);
  border-left: 2px solid var(--line);
}
.plain {
  color: var(--muted);
}
.as-plain {
  white-space: pre-wrap;
}
.as-strong {
  color: var(--text);
  font-weight: 600;
}
.as-die {
  display: inline-block;
  min-width: 1.6em;
  margin-right: 2px;
  padding: 0 3px;
  border: 1px solid var(--line-strong);
  border-radius: var(--gap-1);
  color: var(--text);
  line-height: 1.25;
  text-align: center;
}
.unshown {
  width: 1em;
  height: 1em;
  margin-left: var(--gap-1);
  color: var(--muted);
  vertical-align: -0.15em;
}
.chip {
  margin-left: var(--gap-1);
}
.brief .aside {
  display: none;
}
</style>
