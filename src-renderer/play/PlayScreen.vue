<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import { runAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import TrackerColumn from '../tracker/TrackerColumn.vue'
import ActionPanel from './ActionPanel.vue'
import { useActor } from './actor'
import CreatureCard from './CreatureCard.vue'
import QuestionPanel from './QuestionPanel.vue'
import SessionFeed from './SessionFeed.vue'
import TurnStrip from './TurnStrip.vue'
import XpOffer from '../downtime/XpOffer.vue'
import { kits } from '../state/kit'

const MOST_CARDS = 60

const campaign = useCampaign()
const layout = useLayout()
const panel = useTemplateRef('panel')
const cards = useTemplateRef('cards')
const actor = useActor()

watch(
  () => campaign.view.question === null,
  (answered) => answered && nextTick(() => panel.value?.release()),
)

watch(
  () => layout.selected,
  () => cards.value?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="play">
    <TrackerColumn />
    <div class="stack table" :class="{ whole: layout.wholeCards }">
      <section
        v-if="campaign.party.length > 0"
        ref="cards"
        class="scroll party"
        :class="{ few: campaign.party.length <= 4, many: campaign.party.length > 6 }"
        aria-label="Party"
      >
        <CreatureCard
          v-for="(creature, index) in campaign.party.slice(0, MOST_CARDS)"
          :key="creature.id"
          :creature="creature"
          :number="index + 1"
          :selected="creature.id === layout.selected"
          :rows="layout.wholeCards || campaign.party.length < 3 ? undefined : 2"
        />
        <p v-if="campaign.party.length > MOST_CARDS" class="muted">
          {{ campaign.party.length - MOST_CARDS }} more are on the Party screen.
        </p>
      </section>
      <section v-else class="card stack empty" aria-label="Party">
        <h2>Nobody is in the party yet</h2>
        <p class="muted">
          Bring them in from a spreadsheet, Foundry, Hero Lab, PCGen, Fantasy Grounds or a stat block. You can
          also drop files on this window.
        </p>
        <div class="row">
          <button class="primary" @click="runAction('import-roster')">Import roster</button>
          <button @click="runAction('add-character')">Add character</button>
        </div>
      </section>
      <TurnStrip />
      <component :is="kits[campaign.view.rules].banner" v-if="kits[campaign.view.rules].banner" />
      <XpOffer v-if="campaign.view.xpOffer && !campaign.running" :offer="campaign.view.xpOffer" />
      <QuestionPanel
        v-if="campaign.view.question && layout.screen === 'play'"
        :key="campaign.view.revision"
        class="lower"
        :question="campaign.view.question"
      />
      <ActionPanel v-if="actor" v-show="!campaign.view.question" ref="panel" class="lower" v-bind="actor" />
    </div>
    <SessionFeed />
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(232px, 19vw, 340px) minmax(0, 1fr) clamp(220px, 22vw, 440px);
}
/* The grid sizes the columns, so nothing in one makes the others lay out or paint again. */
.play > * {
  contain: strict;
}
.table {
  padding: var(--gap-2) 10px;
}
.party {
  display: grid;
  flex: 0 100 auto;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(max(235px, 30%), 1fr));
  gap: var(--gap-2);
  min-height: min(9em, 25%);
  margin: -2px;
  padding: 2px;
}
.few {
  grid-template-columns: repeat(auto-fill, minmax(max(235px, 45%), 1fr));
}
.lower {
  flex: 0 0 auto;
  max-height: 58%;
}
@media (height < 700px) {
  .lower {
    max-height: 76%;
  }
}
/* Six cards stay whole on a laptop, and the panel's small print scrolls. */
@media (height >= 700px) {
  .table > .party {
    flex-shrink: 0;
    max-height: 48%;
  }

  .table > .many {
    max-height: 41%;
  }

  .whole > .party {
    max-height: 70%;
  }
  .table > .lower {
    flex-shrink: 1;
    max-height: none;
  }
}
.empty {
  align-items: center;
  padding: 48px;
  text-align: center;
}
</style>
