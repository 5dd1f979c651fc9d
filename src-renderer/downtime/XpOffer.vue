<script setup lang="ts">
import type { CampaignView } from '@api/views'
import { runAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import KeyHint from '../ui/KeyHint.vue'

defineProps<{ offer: NonNullable<CampaignView['xpOffer']> }>()
const campaign = useCampaign()
</script>

<template>
  <section class="row offer" aria-label="XP on offer">
    <strong class="grow clip good" :title="offer.text">{{ offer.text }}</strong>
    <button class="compact" @click="$event.detail < 2 && campaign.act({ type: 'award-xp' })">Award</button>
    <button class="compact" @click="runAction('award-xp')">Change <KeyHint keys="Shift+X" /></button>
    <button class="quiet compact" @click="runAction('waive-xp')">Waive</button>
  </section>
</template>

<style scoped>
.offer {
  flex: none;
  padding: var(--gap-1) var(--gap-2) var(--gap-1) var(--gap-3);
  border-radius: var(--radius-large);
  background: var(--good-wash);
}
</style>
