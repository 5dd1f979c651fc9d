<script setup lang="ts">
import { ref } from 'vue'
import { runAction } from '../keyboard/actions'
import { call } from '../state/bridge'
import { useLayout } from '../state/layout'
import { ask, useNotices } from '../state/notices'
import { useQuery } from '../state/query'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import LeftOffPage from './LeftOffPage.vue'

const layout = useLayout()
const notices = useNotices()
const players = ref(false)
const onScreen = ref(false)
const page = useQuery('left-off', () => ({ players: players.value }))

async function copy(): Promise<void> {
  const result = await call('copy-left-off', { players: true })
  if (result.ok) notices.show({ text: 'The players’ version is on the clipboard.', tone: 'good' })
  else notices.problem(result)
}

function toggleScreen(): void {
  onScreen.value = !onScreen.value
  void ask('show-left-off', { shown: onScreen.value })
}
</script>

<template>
  <AppDialog title="Where we left off" :width="1040">
    <div class="row">
      <strong class="grow">{{ page && `It is ${page.span}` }}</strong>
      <CheckField v-model="players" label="Players’ version" />
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label="The page">
      <LeftOffPage v-if="page" :page="page" />
    </div>
    <div class="row">
      <button class="quiet" @click="runAction('remind')">Reminders and open notes</button>
      <span class="grow" />
      <button @click="copy">Copy the players’ version</button>
      <button @click="toggleScreen">{{ onScreen ? 'Take it off' : 'Show it on' }} the player screen</button>
      <button class="primary" data-first @click="layout.closeDialog()">Play</button>
    </div>
  </AppDialog>
</template>
