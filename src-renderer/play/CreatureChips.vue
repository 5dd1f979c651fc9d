<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import EffectChip from './EffectChip.vue'

const { creature } = defineProps<{ creature: CreatureView }>()

/** An effect that is the only thing in the way says so itself, which saves the card a line. */
const culprit = computed(() =>
  creature.blocked.length === 1
    ? creature.effects.find(({ label, pending }) => !pending && label === creature.blocked[0])
    : undefined,
)
</script>

<template>
  <div class="row wrap chips">
    <EffectChip v-if="culprit" :effect="culprit" stops-casting />
    <span v-else-if="creature.blocked.length > 0" class="chip bad"
      >Cannot cast: {{ creature.blocked.join(', ') }}</span
    >
    <span v-if="creature.tempHp" class="chip good">+{{ creature.tempHp }} temporary HP</span>
    <EffectChip
      v-for="effect in creature.effects.filter((one) => one !== culprit)"
      :key="effect.id"
      :effect="effect"
    />
    <span
      v-for="chip in creature.chips"
      :key="chip.text"
      class="chip"
      :class="chip.tone"
      :title="chip.detail"
      >{{ chip.text }}</span
    >
  </div>
</template>

<style scoped>
.chips {
  gap: 3px;
}
</style>
