<script setup lang="ts">
import { computed } from 'vue'
import { runAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import KeyHint from '../ui/KeyHint.vue'
import { useOverview } from './view'

const campaign = useCampaign()
const overview = useOverview()
const broken = computed(() => overview.value.camp.broken)
</script>

<template>
  <section
    v-if="broken && (broken.asleep.length > 0 || !campaign.running)"
    class="row night"
    aria-label="Broken rest"
  >
    <strong class="grow clip">
      Rest broken{{ broken.watches ? ` in watch ${broken.watch}` : '' }}: {{ broken.left }} to go
    </strong>
    <button v-if="broken.asleep.length > 0" class="compact" @click="runAction('wake')">Wake all</button>
    <template v-if="!campaign.running">
      <button class="compact" @click="runAction('rest')">Rest on <KeyHint keys="R" /></button>
      <button class="quiet compact" @click="runAction('end-rest')">Break camp</button>
    </template>
  </section>
</template>

<style scoped>
.night {
  flex: none;
  padding: var(--gap-1) var(--gap-2) var(--gap-1) var(--gap-3);
  border-radius: var(--radius-large);
  background: var(--accent-wash);
}
</style>
