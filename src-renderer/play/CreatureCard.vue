<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { Pencil } from '@lucide/vue'
import { useLayout } from '../state/layout'
import MeterList from '../ui/MeterList.vue'
import CreatureChips from './CreatureChips.vue'

const { creature } = defineProps<{ creature: CreatureView; number: number; selected: boolean }>()
const layout = useLayout()

function edit(): void {
  layout.select(creature.id)
  layout.show('party')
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
      <button class="bare clip name" :aria-pressed="selected" :title="creature.name">
        {{ creature.name }}
      </button>
      <span class="small muted subtitle" :title="creature.subtitle">
        <span v-for="(part, index) in creature.subtitle.split(/(?= · )/)" :key="index" class="clip">{{
          part
        }}</span>
      </span>
      <kbd v-if="number < 10" class="muted" aria-hidden="true" :title="`Press ${number} to select`">{{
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
    <MeterList :hp="creature.hp" :meters="creature.meters" />
    <CreatureChips :creature="creature" />
  </article>
</template>

<style scoped>
.creature {
  display: flex;
  flex-direction: column;
  gap: 3px;
  padding: 6px 10px var(--gap-2);
}
.selected {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.top {
  gap: 6px;
}
button.name {
  font-size: var(--large);
  font-weight: 650;
}
/* One line high, so that a part with no room drops out whole. */
.subtitle {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  min-width: 0;
  height: 1lh;
  overflow: hidden;
}
.subtitle span {
  white-space: pre;
}
button.edit {
  margin-right: -6px;
  padding: 0 var(--gap-1);
}
</style>
