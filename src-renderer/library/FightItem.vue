<script setup lang="ts">
import type { ItemView } from '@api/library'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import KeyHint from '../ui/KeyHint.vue'
import CreatureSheet from './CreatureSheet.vue'

const { item } = defineProps<{ item: ItemView & { kind: 'fights' } }>()
const campaign = useCampaign()

async function prepare(): Promise<void> {
  if (await campaign.act({ type: 'prepare-fight', like: item.name })) useLayout().show('play')
}
</script>

<template>
  <div class="row wrap">
    <button class="primary" @click="prepare">Prepare this fight <KeyHint keys="Enter" /></button>
    <slot name="actions" />
  </div>
  <details
    v-for="({ name, amount, hidden, values, eachMaxHp }, index) in item.groups"
    :key="index"
    class="card"
  >
    <summary>
      <strong>{{ amount }} × {{ name }}</strong> <span v-if="hidden" class="chip">hidden</span>
      <span v-if="eachMaxHp" class="chip">{{ eachMaxHp.join(', ') }} hp</span>
    </summary>
    <CreatureSheet :values />
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}
</style>
