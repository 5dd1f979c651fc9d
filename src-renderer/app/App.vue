<script setup lang="ts">
import { until } from '@vueuse/core'
import { defineAsyncComponent, watch, watchEffect } from 'vue'
import { useSingleGestures } from '../keyboard/gestures'
import { useShortcuts } from '../keyboard/shortcuts'
import { useApp } from '../state/app'
import { useLayout } from '../state/layout'
import { firstScreen, nextPaint } from '../state/paint'
import NoticeBar from '../ui/NoticeBar.vue'
import CampaignConsole from './CampaignConsole.vue'
import DialogHost from './DialogHost.vue'

const WelcomeScreen = defineAsyncComponent(() => import('../files/WelcomeScreen.vue'))

const app = useApp()
const layout = useLayout()
useSingleGestures()
useShortcuts()

// Two frames, since the forecast follows the screen.
void until(() => app.view)
  .toBeTruthy()
  .then(nextPaint)
  .then(nextPaint)
  .then(firstScreen.resolve)

watchEffect(() => {
  const { campaign, preferences } = app.view ?? {}
  document.documentElement.dataset.theme = preferences?.theme
  document.title = campaign ? `${campaign.name} – Wildsurge` : 'Wildsurge'
})

watch(
  () => app.view?.campaign?.path,
  () => {
    layout.closeDialog()
    layout.select(null)
    layout.show('play')
  },
)
</script>

<template>
  <CampaignConsole v-if="app.view?.campaign" :key="app.view.campaign.path" />
  <WelcomeScreen v-else-if="app.view" />
  <DialogHost v-if="layout.dialog" />
  <NoticeBar v-else class="floating" />
</template>

<style scoped>
.floating {
  position: fixed;
  right: var(--gap-3);
  bottom: var(--gap-3);
  z-index: 2;
  width: max(21vw, 280px);
  flex-wrap: wrap;
}
.floating:has(> button:nth-of-type(2)) > :deep(span) {
  flex-basis: 100%;
}
</style>
