<script setup lang="ts">
import type { CampaignView } from '@api/views'
import { useCampaign } from '../state/campaign'

defineProps<{ reminders: CampaignView['reminders']; label: string }>()
const campaign = useCampaign()
</script>

<template>
  <ul :aria-label="label">
    <li v-for="{ id, text, when, shared } in reminders" :key="id" class="row">
      <span class="grow">{{ text }} <span v-if="shared" class="chip">players know</span></span>
      <span v-if="when" class="figures muted">{{ when }}</span>
      <button
        type="button"
        class="compact"
        :aria-label="`Tick off: ${text}`"
        @click="$event.detail < 2 && campaign.act({ type: 'tick-off', effect: id })"
      >
        Tick off
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--gap-1) 0;
  border-top: 1px solid var(--line);
}
</style>
