<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import EffectChip from './EffectChip.vue'
import { worstFirst } from './statuses'
import UnknownChip from './UnknownChip.vue'

const { creature } = defineProps<{ creature: CreatureView }>()
const blocked = computed(() => (creature.casts ? creature.blocked : []))

/** An effect that is the only thing in the way says so itself, which saves the card a line. */
const culprit = computed(() =>
  blocked.value.length === 1
    ? creature.effects.find(({ label, pending }) => !pending && label === blocked.value[0])
    : undefined,
)
</script>

<template>
  <div class="row wrap chips">
    <span v-if="blocked.length > 0 && !culprit" class="chip bad">Cannot cast: {{ blocked.join(', ') }}</span>
    <template v-for="{ label, tone, detail, effect } in worstFirst(creature)" :key="effect?.id ?? label">
      <EffectChip v-if="effect" :effect="effect" :stops-casting="effect === culprit" />
      <span v-else class="chip" :class="tone" :title="detail">{{ label }}</span>
    </template>
    <span v-if="creature.tempHp" class="chip good">+{{ creature.tempHp }} temporary HP</span>
    <UnknownChip v-if="creature.unknown.length + creature.movedBySecrets.length > 0" :creature="creature" />
  </div>
</template>

<style scoped>
.chips {
  gap: 3px;
}
</style>
