<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import { computed, ref } from 'vue'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const USUAL = ['1 round', '1 minute', '10 minutes', '1 hour', '8 hours', '1 day', 'until 06:00']

const layout = useLayout()
const words = ref('10 minutes')
const command = computed((): GameCommand | null => {
  const until = /^\s*(?:until\s+)?(\d+:\d+)\s*$/i.exec(words.value)?.[1]
  return until
    ? { type: 'pass-time', until }
    : words.value.trim()
      ? { type: 'pass-time', duration: words.value }
      : null
})
</script>

<template>
  <AppDialog title="Pass time" :width="620">
    <ActionForm
      :command="command"
      verb="Pass time"
      hint="Type a time such as 2 h 30 min, 1d4 days or until 06:00."
      @done="layout.show('play')"
    >
      <TextField v-model="words" label="How long" grow />
      <div class="row wrap">
        <button v-for="usual in USUAL" :key="usual" type="button" class="compact" @click="words = usual">
          {{ usual }}
        </button>
      </div>
    </ActionForm>
  </AppDialog>
</template>
