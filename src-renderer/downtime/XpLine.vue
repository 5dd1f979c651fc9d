<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'

const { progress } = defineProps<{ creature: CreatureView; progress: NonNullable<CreatureView['xp']> }>()
const campaign = useCampaign()
const share = computed(() =>
  Math.min(1, Math.max(0, (progress.xp - progress.from) / (progress.next - progress.from))),
)
const words = computed(() =>
  progress.xp >= progress.next
    ? `Ready for level ${progress.level}`
    : `${(progress.next - progress.xp).toLocaleString('en')} XP to level ${progress.level}`,
)
</script>

<template>
  <!-- In a fight the card has no room for more than the line. -->
  <template v-if="!campaign.running">
    <button
      v-if="progress.xp >= progress.next"
      class="chip good words"
      @click.stop="openForm({ type: 'level-up', who: creature.id })"
    >
      {{ words }}
    </button>
    <span v-else class="small muted words">{{ words }}</span>
  </template>
  <span class="track" :title="words"><span :style="{ width: `${100 * share}%` }" /></span>
</template>

<style scoped>
.words {
  align-self: start;
  margin-top: auto;
  line-height: 1.2;
}
.track {
  position: absolute;
  inset: auto 10px 2px;
  height: 2px;
  background: var(--line);
}
.track span {
  display: block;
  height: 100%;
  background: var(--good);
}
</style>
