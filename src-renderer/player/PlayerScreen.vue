<script setup lang="ts">
import type { PlayerBridge, PlayerView } from '@api/player'
import { computed, shallowRef } from 'vue'
import LeftOffPage from '../downtime/LeftOffPage.vue'
import ChanceList from '../ui/ChanceList.vue'
import MeterList from '../ui/MeterList.vue'
import LastResult from './LastResult.vue'
import TurnOrder from './TurnOrder.vue'

declare global {
  interface Window {
    playerScreen: PlayerBridge
  }
}

const view = shallowRef<PlayerView | null>(null)
window.playerScreen.onView((next) => (view.value = next))

/** Nobody can scroll a TV, so a large party is set smaller. */
const partyLayout = computed(() => {
  const members = view.value?.party.length ?? 0
  const columns = members <= 4 ? 2 : Math.max(3, Math.ceil(Math.sqrt(members * 1.5)))
  return {
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    fontSize: `${Math.min(1, 2.5 / columns)}em`,
  }
})

/** Likewise a long page. */
const pageLayout = computed(() => {
  const lines = view.value?.page?.scenes.flatMap(({ lines }) => lines) ?? []
  const letters = lines.reduce((total, line) => total + line.length + 45, 0)
  return { fontSize: `${Math.min(1, Math.sqrt(1_500 / letters))}em` }
})
</script>

<template>
  <main v-if="view" class="screen">
    <div class="row top">
      <h1 class="clip grow muted">{{ view.name }}</h1>
      <span class="figures clock" role="timer" aria-label="Game time">{{ view.time }}</span>
    </div>
    <LeftOffPage v-if="view.page" class="alone page" :page="view.page" :style="pageLayout" />
    <TurnOrder v-else-if="view.fight" :fight="view.fight" />
    <div v-if="!view.page" class="stack middle" :class="{ alone: !view.fight }">
      <section class="party" :style="partyLayout" aria-label="Party">
        <article
          v-for="member in view.party"
          :key="member.name"
          class="card"
          :class="{ turn: member.turn }"
          :aria-label="member.name"
        >
          <h2 class="clip">{{ member.name }}</h2>
          <MeterList :hp="member.hp" :meters="member.meters" />
        </article>
      </section>
      <section v-if="view.odds" class="card stack odds" aria-label="Odds of a cast">
        <h2>{{ view.odds.title }}</h2>
        <p>{{ view.odds.summary }}</p>
        <ChanceList :odds="view.odds" />
      </section>
      <LastResult v-else-if="view.result" :result="view.result" />
    </div>
  </main>
  <main v-else class="waiting"><h1 class="muted">Wildsurge</h1></main>
</template>

<style scoped>
/* Everything is sized from the window, so any TV shows the same picture. */
main {
  --gap-2: 0.45em;
  --gap-3: 0.55em;
  --radius-large: 0.4em;
  --large: 1.15em;
  height: 100%;
  overflow: hidden;
  font-size: min(1.75vw, 3.1vh);
  line-height: 1.3;
  user-select: none;
}
.screen {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 26% minmax(0, 1fr);
  gap: 0.6em 1em;
  padding: 0.6em 1em 1em;
}
.top,
.alone {
  grid-column: 1 / -1;
}
.clock {
  font-size: 1.6em;
  font-weight: 600;
}
.party {
  display: grid;
  gap: var(--gap-2);
}
.turn {
  border-color: var(--accent);
  box-shadow: 0 0 0 0.08em var(--accent);
}
.odds {
  flex: 1;
  font-size: 1.15em;
}
.waiting {
  display: grid;
  place-items: center;
  font-size: 5vw;
}
</style>
