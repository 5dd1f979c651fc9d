<script setup lang="ts">
import type { FightView } from '@api/views'
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import GroupRow from './GroupRow.vue'
import { orderLines, type OrderLine, type Seat } from './order-lines'
import OrderRow from './OrderRow.vue'

const { fight } = defineProps<{ fight: FightView }>()
const campaign = useCampaign()
const layout = useLayout()
const list = useTemplateRef('list')
const dragged = ref<OrderLine | null>(null)
/** The gap that the dragged line would drop into. */
const gap = ref<number | null>(null)
const folded = reactive(new Set<string>())
const showsFallen = ref(false)

const seats = computed(() =>
  fight.order.flatMap((place): Seat[] => {
    const creature = campaign.byId.get(place.creature)
    return creature ? [{ creature, place }] : []
  }),
)
const fallen = computed(() => seats.value.filter(({ creature }) => creature.down).length)
const lines = computed(() =>
  orderLines(
    seats.value.filter(
      ({ creature: { id, down } }) =>
        !down || showsFallen.value || id === fight.turn || id === layout.selected,
    ),
    folded,
  ),
)

/** All that a line's drawing rests on. A turn changes two lines, and Vue passes over the rest. */
function basisOf({ seats: all, group }: OrderLine, index: number): unknown[] {
  const [{ creature, place }, other] = all
  const marks = [creature.id === fight.turn, creature.id === layout.selected]
  return [
    other && all,
    other && fight.turn,
    creature,
    ...Object.values(place),
    ...marks,
    group,
    index,
    gap.value,
    fight.id,
  ]
}

function fold(group: string): void {
  if (!folded.delete(group)) folded.add(group)
}

function move({ seats: [{ creature }, other] }: OrderLine, to: number): void {
  const from = lines.value.findIndex(({ seats: [first] }) => first.creature.id === creature.id)
  if (other || to < 0 || to > lines.value.length || to === from || to === from + 1) return
  const before = lines.value[to]?.seats[0].creature.id ?? null
  void campaign.act({ type: 'move-combatant', fight: fight.id, who: creature.id, before })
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
      v-for="(line, index) in lines"
      :key="line.seats[0].creature.id"
      v-memo="basisOf(line, index)"
      :draggable="line.seats.length === 1"
      :class="{ above: gap === index, below: gap === index + 1 && gap === lines.length }"
      :aria-current="line.seats.some(({ creature }) => creature.id === fight.turn)"
      @dragstart="dragged = line"
      @dragover="hover($event, index)"
      @keydown.alt.up.prevent="move(line, index - 1)"
      @keydown.alt.down.prevent="move(line, index + 2)"
    >
      <GroupRow
        v-if="line.group && line.seats.length > 1"
        :group="line.group"
        :seats="line.seats"
        :turn="fight.turn"
        @fold="fold"
      />
      <OrderRow
        v-else
        v-bind="{ ...line.seats[0].place, creature: line.seats[0].creature }"
        :fight="fight.id"
        :group="line.group"
        :current="line.seats[0].creature.id === fight.turn"
        :selected="line.seats[0].creature.id === layout.selected"
        @fold="fold"
      />
    </li>
  </ol>
  <button
    v-if="fallen > 0"
    class="quiet compact fallen"
    :aria-expanded="showsFallen"
    @click="showsFallen = !showsFallen"
  >
    <component :is="showsFallen ? ChevronDown : ChevronRight" /> {{ fallen }} fallen
  </button>
</template>

<style scoped>
.order {
  margin: 0 -8px 0 -6px;
  padding: 2px 0 2px 2px;
  /* Otherwise every row is laid out twice on each action: without the scrollbar, then with it. */
  scrollbar-gutter: stable;
  /* An opaque list scrolls without being drawn again. */
  background: var(--page);
  will-change: scroll-position;
}
li {
  /* A row that has not changed keeps its painting, and one out of sight has none. */
  content-visibility: auto;
  contain-intrinsic-block-size: auto 38px;
  /* Keeps the next two turns in view. */
  scroll-margin-bottom: 72px;
  border-radius: var(--radius);
}
li[aria-current='true'] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
li.above {
  box-shadow: 0 -2px var(--accent);
}
li.below {
  box-shadow: 0 2px var(--accent);
}
.fallen {
  flex: none;
  justify-content: start;
  margin: -6px 0 -4px;
}
</style>
