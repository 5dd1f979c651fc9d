<script setup lang="ts">
import { Keyboard, Monitor, Redo2, Search, Undo2 } from '@lucide/vue'
import { runAction } from '../keyboard/actions'
import { SCREENS } from '../keyboard/general-actions'
import { keysText } from '../keyboard/keys'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import KeyHint from '../ui/KeyHint.vue'

const campaign = useCampaign()
const layout = useLayout()
</script>

<template>
  <header class="row bar">
    <h1 class="clip name" :title="`${campaign.view.name}\n${campaign.view.path}`">
      {{ campaign.view.name }}
    </h1>
    <nav class="row screens" aria-label="Screens">
      <button
        v-for="{ id, label } in SCREENS"
        :key="id"
        class="quiet"
        :aria-current="id === layout.screen ? 'page' : undefined"
        @click="layout.show(id)"
      >
        {{ label }}
      </button>
    </nav>
    <span class="grow figures clock" role="timer" aria-label="Game time">
      <button class="bare" title="Calendar" @click="runAction('calendar')">
        <template v-if="campaign.view.calendar">
          <span class="clip date" :title="campaign.view.time">{{ campaign.view.time.slice(0, -11) }}</span>
          {{ campaign.view.time.slice(-8) }}
        </template>
        <template v-else>{{ campaign.view.time }}</template>
      </button>
    </span>
    <button @click="runAction('pass-time')">Pass time <KeyHint keys="T" /></button>
    <button @click="runAction('rest')">Rest <KeyHint keys="R" /></button>
    <button @click="runAction('dice-tray')">Dice: {{ campaign.view.roller }} <KeyHint keys="X" /></button>
    <button
      class="undo"
      :disabled="!campaign.view.undo"
      :title="`Undo: ${campaign.view.undo ?? 'nothing'} (${keysText('Mod+Z')})`"
      @click="runAction('undo')"
    >
      <Undo2 /> <span class="clip what">Undo{{ campaign.view.undo && `: ${campaign.view.undo}` }}</span>
    </button>
    <button
      :disabled="!campaign.view.redo"
      :aria-label="`Redo: ${campaign.view.redo ?? 'nothing'}`"
      :title="`Redo: ${campaign.view.redo ?? 'nothing'} (${keysText('Mod+Shift+Z')})`"
      @click="runAction('redo')"
    >
      <Redo2 />
    </button>
    <span class="row icons">
      <button
        class="quiet"
        aria-label="Find anything"
        :title="`Find anything (${keysText('Mod+K')})`"
        @click="runAction('palette')"
      >
        <Search />
      </button>
      <button
        class="quiet"
        aria-label="Player screen"
        title="Player screen"
        @click="runAction('player-screen')"
      >
        <Monitor />
      </button>
      <button
        class="quiet"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        @click="runAction('shortcuts')"
      >
        <Keyboard />
      </button>
    </span>
  </header>
</template>

<style scoped>
.bar {
  gap: 6px;
  padding: 7px var(--gap-2) 7px var(--gap-3);
  border-bottom: 1px solid var(--line);
}
.name {
  min-width: 5.5em;
  margin-right: var(--gap-2);
}
.screens,
.icons {
  gap: 0;
}
/* Seven screens must leave room for the campaign's name. */
.screens button,
.icons button {
  padding: 0 7px;
}
.clock {
  min-width: max-content;
  padding-right: var(--gap-2);
  font-size: var(--large);
  text-align: right;
}
.clock button {
  margin-left: auto;
  line-height: 1.1;
  text-align: right;
}
.date {
  display: block;
  max-width: 16em;
  line-height: 1.25;
  font-size: var(--small);
}
.undo {
  flex: 0 1 max(12em, 50vw - 38em);
  justify-content: start;
  min-width: 8.5em;
}
/* The window's title has the campaign's name too. */
@media (max-width: 1280px) {
  .name,
  .what {
    position: absolute;
    left: 0;
    max-width: 100%;
    opacity: 0;
    pointer-events: none;
  }
  .bar {
    flex-wrap: wrap;
    gap: var(--gap-1);
    padding-left: var(--gap-2);
  }
  .bar button {
    padding: 0 7px;
  }
  .undo {
    flex: none;
    min-width: 0;
  }
}
</style>
