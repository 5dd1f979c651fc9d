<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import EntryLines from '../ui/EntryLines.vue'
import FollowUps from './FollowUps.vue'
import SpellOffers from './SpellOffers.vue'

const campaign = useCampaign()
const offers = computed(
  () => campaign.byId.get(campaign.running?.turn ?? '')?.effects.filter(({ act }) => act) ?? [],
)
</script>

<template>
  <div
    v-if="campaign.view.followUps.length + campaign.view.turnStart.length + offers.length > 0"
    class="strip"
  >
    <section
      v-if="campaign.view.turnStart.length > 0"
      class="small scroll began"
      aria-label="As this turn began"
      tabindex="0"
    >
      <EntryLines :lines="campaign.view.turnStart" brief />
    </section>
    <SpellOffers v-if="offers.length > 0" :spells="offers" />
    <FollowUps v-if="campaign.view.followUps.length > 0" />
  </div>
</template>

<style scoped>
.strip {
  flex: none;
  border-radius: var(--radius-large);
  background: var(--raised);
}
.began {
  max-height: 4.8em;
  padding: var(--gap-1) var(--gap-3);
}
.began :deep(ul) {
  display: flex;
  flex-flow: row wrap;
  gap: 0 var(--gap-3);
}
</style>
