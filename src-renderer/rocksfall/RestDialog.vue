<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import TextField from '../ui/TextField.vue'
import type { CommandOf } from './view'

const USUAL = ['1 hour', '2 hours', '4 hours', '8 hours', '1 day']

const campaign = useCampaign()
const layout = useLayout()
const duration = ref('8 hours')
const sitOut = ref<string[]>([])
const joinedBy = ref<string[]>([])
const companions = computed(() => campaign.present.filter(({ kind, extra }) => kind === 'npc' && !extra))
const command = computed((): CommandOf<'rest'> | null =>
  duration.value.trim()
    ? { type: 'rest', duration: duration.value, sitOut: [...sitOut.value], joinedBy: [...joinedBy.value] }
    : null,
)
</script>

<template>
  <AppDialog title="Rest" :width="680">
    <ActionForm
      :command="command"
      verb="Rest"
      hint="Type how long, such as 3 hours."
      @done="layout.show('play')"
    >
      <div class="row wrap">
        <TextField v-model="duration" label="How long" grow />
        <button v-for="usual in USUAL" :key="usual" type="button" class="compact" @click="duration = usual">
          {{ usual }}
        </button>
      </div>
      <CreaturePicker v-model="sitOut" label="Not resting" :creatures="campaign.party" />
      <CreaturePicker
        v-if="companions.length > 0"
        v-model="joinedBy"
        label="Also resting"
        :creatures="companions"
      />
    </ActionForm>
  </AppDialog>
</template>
