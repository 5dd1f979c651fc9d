<script setup lang="ts">
import { nextTick } from 'vue'
import { runAction } from '../keyboard/actions'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const { preset } = defineProps<{ preset?: CommandOf<'start-session' | 'title-session'> }>()
const campaign = useCampaign()
const layout = useLayout()
const { session } = campaign.view
const form = useActionForm({
  simple: true,
  fields: { title: (preset ? preset.title : session.open && session.title) || '' },
  command({ title }) {
    if (preset) return { ...preset, title }
    if (!session.open) return { type: 'start-session', title }
    return title === session.title ? null : { type: 'title-session', title }
  },
  // Once this dialog has closed.
  done: () => void (session.open || nextTick(() => runAction('left-off'))),
})

async function end(): Promise<void> {
  if (form.command && !(await campaign.act(form.command))) return
  if (await campaign.act({ type: 'end-session' })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="session.open ? `Session ${session.number}` : `Start session ${session.number + 1}`">
    <ActionForm :form="form" :verb="session.open ? 'Set title' : 'Start session'">
      <TextField v-model="form.fields.title" label="Title" grow placeholder="Optional" />
      <template #footer
        ><button v-if="session.open && !preset" type="button" @click="end">End session</button></template
      >
    </ActionForm>
  </AppDialog>
</template>
