<script setup lang="ts">
import type { CreatureView } from '@api/views'
import EffectChip from './EffectChip.vue'

defineProps<{ creature: CreatureView }>()
</script>

<template>
  <div class="row wrap chips">
    <span v-if="creature.blocked.length > 0" class="chip bad"
      >Cannot cast: {{ creature.blocked.join(', ') }}</span
    >
    <span v-if="creature.tempHp" class="chip good">+{{ creature.tempHp }} temporary HP</span>
    <EffectChip v-for="effect in creature.effects" :key="effect.id" :effect="effect" />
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
