<script setup lang="ts">
import type { FightView } from '@api/views'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import OrderRow from './OrderRow.vue'

const { fight } = defineProps<{ fight: FightView }>()
const campaign = useCampaign()
const layout = useLayout()
const list = useTemplateRef('list')
const dragged = ref<string | null>(null)
/** The gap that the dragged row would drop into. */
const gap = ref<number | null>(null)

const rows = computed(() =>
  fight.order.flatMap(({ creature: id, ...place }) => {
    const creature = campaign.byId.get(id)
    if (!creature) return []
    const { name, hidden, down, hp, wounds, effects } = creature
    const waiting =
      place.waiting === 'ready' ? `Readied${place.note && `: ${place.note}`}` : place.waiting && 'Delaying'
    const points = hp ? `${hp.current}/${hp.max}` : wounds > 0 ? `−${wounds}` : ''
    const status = [
      down && 'Down',
      hidden && 'Hidden',
      ...effects.map(({ label, left }) => (left ? `${label} · ${left}` : label)),
    ]
    return [
      {
        id,
        name,
        points,
        down,
        waiting,
        acted: place.acted,
        initiative: place.initiative,
        status: status.filter(Boolean).join(', '),
      },
    ]
  }),
)

function move(who: string, to: number): void {
  const from = rows.value.findIndex(({ id }) => id === who)
  if (to < 0 || to > rows.value.length || to === from || to === from + 1) return
  void campaign.act({ type: 'move-combatant', fight: fight.id, who, before: rows.value[to]?.id ?? null })
}

function hover(event: DragEvent, index: number): void {
  if (!dragged.value) return
  event.preventDefault()
  const { top, height } = (event.currentTarget as HTMLElement).getBoundingClientRect()
  gap.value = index + Number(event.clientY > top + height / 2)
}

function drop(): void {
  if (dragged.value && gap.value !== null) move(dragged.value, gap.value)
}

watch(
  () => layout.selected,
  () => list.value?.querySelector('li:has(.selected)')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <ol
    ref="list"
    class="scroll order"
    aria-label="Turn order"
    @drop.prevent="drop"
    @dragend="dragged = gap = null"
  >
    <li
      v-for="(row, index) in rows"
      :key="row.id"
      draggable="true"
      :class="{ above: gap === index, below: gap === index + 1 && gap === rows.length }"
      :aria-current="row.id === fight.turn"
      @dragstart="dragged = row.id"
      @dragover="hover($event, index)"
      @keydown.alt.up.prevent="move(row.id, index - 1)"
      @keydown.alt.down.prevent="move(row.id, index + 2)"
    >
      <OrderRow
        v-bind="row"
        :fight="fight.id"
        :current="row.id === fight.turn"
        :selected="row.id === layout.selected"
      />
    </li>
  </ol>
</template>

<style scoped>
.order {
  margin: 0 -6px;
  padding: 2px;
  /* Otherwise every row is laid out twice on each action: without the scrollbar, then with it. */
  scrollbar-gutter: stable;
  /* An opaque list scrolls without being drawn again. */
  background: var(--page);
}
li {
  /* A row that has not changed keeps its painting. */
  isolation: isolate;
  /* Keeps the next two turns in view. */
  scroll-margin-bottom: 88px;
}
.above {
  box-shadow: 0 -2px var(--accent);
}
.below {
  box-shadow: 0 2px var(--accent);
}
</style>
