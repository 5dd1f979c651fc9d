<script setup lang="ts">
import type { FightView } from '@api/views'
import { runAction } from '../keyboard/actions'
import { useLibrary } from '../library/library'
import { useCampaign } from '../state/campaign'
import KeyHint from '../ui/KeyHint.vue'

const { fight } = defineProps<{ fight: FightView }>()
const campaign = useCampaign()
</script>

<template>
  <div v-if="fight.status === 'running'" class="row controls">
    <button class="primary grow" @click="runAction('next-turn')">Next turn <KeyHint keys="N" /></button>
    <button @click="runAction('delay')">Delay</button>
    <button @click="runAction('ready')">Ready</button>
  </div>
  <button v-else class="primary start" @click="campaign.act({ type: 'start-fight', fight: fight.id })">
    {{ fight.status === 'paused' ? 'Resume fight' : 'Roll initiative and start' }}
    <KeyHint v-if="!campaign.running" keys="N" />
  </button>
  <button v-if="fight.status === 'prepared'" class="quiet compact" @click="runAction('surprise')">
    Start with surprise <KeyHint keys="Shift+N" />
  </button>
  <div class="row more">
    <button class="quiet compact" aria-label="Add to the fight" @click="runAction('join-fight')">
      Add <KeyHint keys="A" />
    </button>
    <button
      v-if="fight.status === 'running'"
      class="quiet compact"
      aria-label="Pause fight"
      @click="runAction('pause-fight')"
    >
      Pause
    </button>
    <button
      v-else
      class="quiet compact"
      aria-label="Save to library"
      title="Save to the library"
      @click="useLibrary().save({ kind: 'fights', id: fight.id })"
    >
      Save
    </button>
    <button class="quiet compact" @click="campaign.act({ type: 'end-fight', fight: fight.id })">
      {{ fight.status === 'prepared' ? 'Discard' : 'End fight' }}
    </button>
    <button class="quiet compact" aria-label="New fight" @click="runAction('new-fight')">New</button>
  </div>
</template>

<style scoped>
.controls {
  gap: var(--gap-1);
}
.controls button {
  gap: var(--gap-1);
  min-width: max-content;
  padding: 0 6px;
}
.start {
  flex: none;
  white-space: normal;
}
.more {
  flex-wrap: wrap;
  margin: -2px -6px;
  justify-content: space-between;
  gap: 0;
}
.more button {
  padding: 0 5px;
}
</style>
