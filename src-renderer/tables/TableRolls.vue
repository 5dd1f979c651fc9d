<script setup lang="ts">
import { computed } from 'vue'
import FollowUps from '../play/FollowUps.vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import JournalEntry from '../ui/JournalEntry.vue'

const campaign = useCampaign()
const layout = useLayout()
const rolls = useQuery('table-rolls', () => undefined)
const entries = computed(() => campaign.view.entries.filter(({ id }) => rolls.value?.entries.includes(id)))
</script>

<template>
  <section class="scroll rolls" tabindex="0" aria-label="Latest rolls">
    <h2 class="heading">Latest rolls</h2>
    <FollowUps v-if="campaign.view.followUps.length > 0" />
    <ol v-if="rolls && rolls.chain.length > 1" class="row wrap chain" aria-label="Chain">
      <li v-for="({ table, name, total }, index) in rolls.chain" :key="index">
        <button class="chip accent" @click="layout.show('tables', table)">
          {{ index > 0 ? '→ ' : '' }}{{ name }} · {{ total }}
        </button>
      </li>
    </ol>
    <JournalEntry v-for="entry in entries" :key="entry.id" :entry />
    <p v-if="entries.length === 0" class="muted">
      Press Enter to roll, or type the number that was rolled at the table first. Choose someone under “For”,
      and the result happens to them.
    </p>
  </section>
</template>

<style scoped>
.rolls {
  padding: var(--gap-3);
  border-left: 1px solid var(--line);
  outline-offset: -2px;
}
.heading,
.chain {
  margin-bottom: var(--gap-2);
}
.chain {
  gap: var(--gap-1);
}
</style>
