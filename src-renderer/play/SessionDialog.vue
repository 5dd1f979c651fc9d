<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const campaign = useCampaign()
const layout = useLayout()
const { session } = campaign.view
const title = ref(session.open ? session.title : '')
const renamed = computed((): GameCommand | null =>
  title.value === session.title ? null : { type: 'title-session', title: title.value },
)

async function end(): Promise<void> {
  if (renamed.value && !(await campaign.act(renamed.value))) return
  if (await campaign.act({ type: 'end-session' })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="session.open ? `Session ${session.number}` : `Start session ${session.number + 1}`">
    <ActionForm
      :command="session.open ? renamed : { type: 'start-session', title }"
      :verb="session.open ? 'Set title' : 'Start session'"
      simple
    >
      <TextField v-model="title" label="Title" grow placeholder="Optional" />
      <template #footer><button v-if="session.open" type="button" @click="end">End session</button></template>
    </ActionForm>
  </AppDialog>
</template>
