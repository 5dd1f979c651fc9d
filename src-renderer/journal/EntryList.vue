<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import CorrectButton from '../corrections/CorrectButton.vue'
import JournalEntry from '../ui/JournalEntry.vue'
import { usePages, type Filter, type Row } from './pages'

/** The next page is fetched this many rows ahead of the end. */
const AHEAD = 20

const props = defineProps<{ filter: Filter; empty: string }>()
const { rows, loading, restarts, more, togglePin } = usePages(() => props.filter)
const box = useTemplateRef('box')

const list = useVirtualizer(
  computed(() => {
    const all = rows.value
    return {
      count: all.length,
      getScrollElement: (): HTMLElement | null => box.value,
      getItemKey: (index: number): number => all[index]?.id ?? -index,
      estimateSize: (): number => 64,
      overscan: 4,
    }
  }),
)

/** Where it happened; told only when that differs from the row above. */
function scene(row: Row | undefined): string {
  if (!row) return ''
  const session = props.filter.session === null && `Session ${row.session}`
  const place = row.fight === null ? row.time.slice(0, -11) : `${row.fight} · round ${row.round}`
  return [session, place].filter(Boolean).join(' · ')
}

const visible = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows.value[index]
    const heading = scene(row) === scene(rows.value[index - 1]) ? '' : scene(row)
    return row ? [{ index, start, row, heading }] : []
  }),
)

watch(visible, (shown) => (shown.at(-1)?.index ?? 0) >= rows.value.length - AHEAD && more())
watch(restarts, () => box.value?.scrollTo({ top: 0 }))
</script>

<template>
  <section ref="box" class="scroll entries" tabindex="0" aria-label="Journal entries" :aria-busy="loading">
    <div class="track" :style="{ height: `${list.getTotalSize()}px` }">
      <div
        v-for="{ index, start, row, heading } in visible"
        :key="row.id"
        :ref="(element) => list.measureElement(element as Element | null)"
        :data-index="index"
        class="slot"
        :style="{ transform: `translateY(${start}px)` }"
      >
        <h2 v-if="heading" class="heading scene">{{ heading }}</h2>
        <JournalEntry :entry="row" :stamp="row.time.slice(-8)" :class="{ pinned: row.pinned }">
          <CorrectButton v-if="row.correctable || row.undone" :entry="row" />
          <button
            class="quiet compact pin"
            aria-label="Pin"
            title="Pin as a highlight"
            :aria-pressed="row.pinned"
            @click="togglePin(row)"
          >
            <Pin />
          </button>
        </JournalEntry>
      </div>
    </div>
    <p class="muted" role="status">{{ rows.length > 0 ? '' : loading ? 'Searching…' : empty }}</p>
  </section>
</template>

<style scoped>
.entries {
  padding: 0 var(--gap-3) var(--gap-3) var(--gap-4);
  outline-offset: -2px;
}
.track {
  position: relative;
}
.slot {
  position: absolute;
  inset: 0 0 auto;
}
.scene {
  padding: var(--gap-3) 0 var(--gap-1);
}
.pinned {
  margin-left: calc(-1 * var(--gap-2));
  padding-left: var(--gap-2);
  box-shadow: inset 3px 0 var(--accent);
}
.pin {
  align-self: center;
  margin: calc(-1 * var(--gap-1)) 0;
}
button.pin[aria-pressed='true'] {
  box-shadow: none;
  color: var(--accent);
}
.pin[aria-pressed='true'] svg {
  fill: currentcolor;
}
</style>
