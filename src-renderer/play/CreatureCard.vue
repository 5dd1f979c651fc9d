<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { Pencil } from '@lucide/vue'
import XpLine from '../downtime/XpLine.vue'
import { useLayout } from '../state/layout'
import MeterList from '../ui/MeterList.vue'
import CreatureChips from './CreatureChips.vue'
import DefenceLine from './DefenceLine.vue'

const { creature } = defineProps<{
  creature: CreatureView
  number: number
  selected: boolean
  rows?: number
}>()
const layout = useLayout()

function edit(): void {
  layout.select(creature.id)
  layout.show('party', 'edit')
}
</script>

<template>
  <article
    class="card creature"
    :class="{ selected }"
    :aria-label="creature.name"
    @click="layout.select(creature.id)"
  >
    <div class="row top">
      <span class="grow who">
        <button class="bare name" :aria-pressed="selected">{{ creature.name }}</button>
        <span class="small muted subtitle" :title="creature.subtitle">{{ creature.subtitle }}</span>
      </span>
      <kbd v-if="number < 10" class="muted number" aria-hidden="true" :title="`Press ${number} to select`">{{
        number
      }}</kbd>
      <button
        class="quiet compact edit"
        :aria-label="`Edit ${creature.name}`"
        title="Edit"
        @click.stop="edit"
      >
        <Pencil />
      </button>
    </div>
    <MeterList :hp="creature.hp" :meters="creature.casts ? creature.meters : []" />
    <DefenceLine :creature="creature" />
    <CreatureChips :creature="creature" :rows="rows" />
    <XpLine v-if="creature.xp" :creature="creature" :progress="creature.xp" />
  </article>
</template>

<style scoped>
.creature {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 5px 10px 6px;
  line-height: 1.25;
  scroll-margin: 2px;
}
.selected {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.top {
  position: relative;
  gap: 6px;
}
button.name {
  font-size: var(--large);
  font-weight: 650;
  white-space: normal;
  max-width: 100%;
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 6px;
  line-height: 1.2;
}

/* Beside a long name the subtitle gives way, and does not take a line. */
.subtitle {
  flex: 1 1 72px;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* The pencil takes the number's place when it is wanted. */
.number {
  width: 14px;
  text-align: center;
}
button.edit {
  position: absolute;
  right: -6px;
  padding: 0 var(--gap-1);
  background: var(--surface);
}
.creature:not(:hover) .edit:not(:focus-visible) {
  opacity: 0;
}
</style>
