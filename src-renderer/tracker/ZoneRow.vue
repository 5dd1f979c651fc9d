<script setup lang="ts">
import type { EffectView } from '@api/views'
import { computed } from 'vue'
import EffectChip from '../play/EffectChip.vue'
import { useCampaign } from '../state/campaign'

const { zone } = defineProps<{ zone: EffectView }>()
const campaign = useCampaign()
const members = computed(() => zone.targets.flatMap((id) => campaign.byId.get(id)?.name ?? []).join(', '))
</script>

<template>
  <div class="row zone">
    <EffectChip :effect="zone" />
    <span class="grow clip small muted" :title="members">{{ members || 'empty' }}</span>
  </div>
</template>

<style scoped>
.zone {
  width: 100%;
  gap: var(--gap-1);
}
.zone > button {
  flex: none;
  max-width: 75%;
}
</style>
