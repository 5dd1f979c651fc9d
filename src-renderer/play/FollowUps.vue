<script setup lang="ts">
import { useCampaign } from '../state/campaign'
import KeyHint from '../ui/KeyHint.vue'

const campaign = useCampaign()
</script>

<template>
  <ul class="scroll follow-ups" aria-label="Waiting for you">
    <li v-for="({ id, label, cause, verb }, index) in campaign.view.followUps" :key="id" class="row">
      <span class="grow"
        ><strong class="warn">{{ label }}</strong> <span class="small muted">({{ cause }})</span></span
      >
      <button class="compact" @click="campaign.act({ type: 'resolve-follow-up', id })">
        {{ verb }} <KeyHint v-if="index === 0" keys="G" />
      </button>
      <button class="quiet compact" @click="campaign.act({ type: 'dismiss-follow-up', id })">Waive</button>
    </li>
  </ul>
</template>

<style scoped>
.follow-ups {
  flex: none;
  max-height: 6.6em;
  padding: 2px var(--gap-2) 2px var(--gap-3);
  border-radius: var(--radius-large);
  background: var(--warn-wash);
}
li {
  padding: 2px 0;
}
</style>
