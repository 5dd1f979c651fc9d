<script setup lang="ts">
import { computed } from 'vue'
import { runAction } from '../keyboard/actions'
import EffectChip from '../play/EffectChip.vue'
import { zonesOf } from '../play/ongoing'
import { useCampaign } from '../state/campaign'
import KeyHint from '../ui/KeyHint.vue'
import FightControls from './FightControls.vue'
import FightOrder from './FightOrder.vue'
import { useShownFight } from './shown-fight'
import ZoneRow from './ZoneRow.vue'

const campaign = useCampaign()
const shown = useShownFight()
const fight = computed(() => shown.fight)
const others = computed(() => campaign.view.fights.filter((other) => other !== fight.value))
const loose = computed(() => campaign.view.scene.filter(({ kind }) => kind !== 'zone'))
</script>

<template>
  <div class="stack tracker">
    <section v-if="fight" class="stack fight" aria-label="Round tracker">
      <div class="row">
        <h2 class="heading figures">
          {{
            fight.status === 'prepared'
              ? 'Prepared'
              : fight.round === 0
                ? 'Surprise round'
                : `Round ${fight.round}`
          }}{{ fight.status === 'paused' ? ' · paused' : '' }}
        </h2>
        <span class="grow clip small muted name" :title="fight.name">{{ fight.name }}</span>
      </div>
      <p v-if="fight.challenge" class="small">
        <strong :class="fight.challenge.tone">{{ fight.challenge.text }}</strong>
        <br /><span class="muted">{{ fight.challenge.detail }}</span>
      </p>
      <FightOrder :fight="fight" />
      <FightControls :fight="fight" />
      <button
        v-for="other in others"
        :key="other.id"
        class="quiet compact other"
        @click="shown.picked = other.id"
      >
        <span class="clip" :title="other.name">{{ other.name }}</span> · {{ other.status }}
      </button>
    </section>
    <section v-else class="stack" aria-label="Round tracker">
      <h2 class="heading">No fight</h2>
      <button class="primary" @click="runAction('new-fight')">New fight <KeyHint keys="I" /></button>
    </section>

    <section v-if="campaign.view.scene.length > 0" class="stack scene" aria-label="In the scene">
      <h2 class="heading">In the scene</h2>
      <div class="row wrap scroll chips">
        <ZoneRow v-for="zone in zonesOf(campaign.view)" :key="zone.id" :zone />
        <EffectChip v-for="effect in loose" :key="effect.id" :effect="effect" />
      </div>
    </section>

    <section class="stack coming" aria-label="Coming up">
      <div class="row">
        <h2 class="heading grow">Coming up</h2>
        <button class="quiet compact" @click="runAction('remind')">Reminders</button>
      </div>
      <ol
        v-if="campaign.view.comingUp.length > 0"
        class="scroll small"
        tabindex="0"
        aria-label="Soonest first"
      >
        <li v-for="({ label, left, date, soon }, index) in campaign.view.comingUp" :key="index" class="row">
          <span class="grow"
            >{{ label }} <span v-if="date" class="muted date">{{ date }}</span></span
          >
          <span class="figures" :class="soon ? 'warn' : 'muted'">{{ left }}</span>
        </li>
      </ol>
      <p v-else class="small muted">Nothing is on the clock.</p>
    </section>
  </div>
</template>

<style scoped>
.tracker {
  min-height: 0;
  padding: 10px 10px var(--gap-1);
  border-right: 1px solid var(--line);
}
.fight {
  gap: 6px;
  min-height: 0;
}
.name {
  text-align: right;
}
.other {
  flex: none;
  justify-content: start;
}
.scene {
  flex: none;
  gap: var(--gap-1);
  max-height: 16%;
}
.chips {
  gap: 3px;
}
.coming {
  flex: 1 0 0;
  gap: var(--gap-1);
  min-height: 13%;
}
.date {
  display: block;
}
.coming ol {
  scrollbar-gutter: stable;
}
.coming li {
  align-items: baseline;
  padding: 2px 0;
  border-top: 1px solid var(--line);
}
</style>
