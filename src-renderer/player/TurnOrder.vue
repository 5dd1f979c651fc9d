<script setup lang="ts">
import type { PlayerView } from '@api/player'
import { computed } from 'vue'

const { fight } = defineProps<{ fight: NonNullable<PlayerView['fight']> }>()

const STATES = { delay: 'delaying', ready: 'ready', down: 'down' }
const ROOM = 13

/** A long order shows the stretch around the present turn. */
const shown = computed(() => {
  if (fight.order.length <= ROOM) return fight.order
  const start = Math.max(0, fight.order.findIndex(({ turn }) => turn) - 1)
  return [...fight.order.slice(start), ...fight.order.slice(0, start)].slice(0, ROOM - 1)
})
</script>

<template>
  <section aria-label="Turn order">
    <h2>{{ fight.round === 0 ? 'Surprise round' : `Round ${fight.round}` }}</h2>
    <p class="clip muted fight">{{ fight.name }}</p>
    <ol>
      <li
        v-for="{ name, party, turn, state } in shown"
        :key="name"
        class="row"
        :class="{ party, down: state === 'down' }"
        :aria-current="turn || undefined"
      >
        <span class="clip grow name">{{ name }}</span>
        <span v-if="turn || state" class="state">{{ turn ? 'now' : state && STATES[state] }}</span>
      </li>
      <li v-if="shown.length < fight.order.length" class="muted">
        and {{ fight.order.length - shown.length }} more
      </li>
    </ol>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.5em;
}
.fight {
  margin-bottom: 0.4em;
}
li {
  padding: 0.2em 0.5em;
  border-radius: 0.3em;
  color: var(--muted);
  font-size: 1.12em;
}
.party {
  color: var(--text);
  font-weight: 600;
}
.down .name {
  text-decoration: line-through;
}
li[aria-current] {
  background: var(--accent);
  color: var(--on-colour);
  font-weight: 700;
}
.state {
  font-size: 0.7em;
  font-weight: 500;
}
</style>
