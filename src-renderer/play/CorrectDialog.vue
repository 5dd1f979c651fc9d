<script setup lang="ts">
import type { Action } from '@api/actions'
import { reactive } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

/** For an action that has no panel of its own: its plain arguments, one control each. */
const { action } = defineProps<{ action: Action }>()
const campaign = useCampaign()
const layout = useLayout()
const { command: original, ...manner } = action
const command = reactive({ ...original })
const editable = Object.entries(original)
  .filter(([key, value]) => !['type', 'id', 'effect', 'fight'].includes(key) && typeof value !== 'object')
  .map(([key, value]) => ({
    key,
    type: typeof value,
    label: key
      .replace(/[A-Z]/g, ' $&')
      .toLowerCase()
      .replace(/./, (first) => first.toUpperCase()),
  }))
const creatures = campaign.view.creatures.map(({ id, name }) => ({ value: id, label: name }))

async function correct(): Promise<void> {
  if (await campaign.actAgain(command, { ...manner, corrects: true })) layout.closeDialog()
}
</script>

<template>
  <AppDialog :title="`Correct: ${campaign.view.undo}`">
    <form v-if="editable.length > 0" class="stack" @submit.prevent="correct">
      <template v-for="{ key, type, label } in editable" :key="key">
        <SelectField
          v-if="campaign.byId.has(String(original[key]))"
          v-model="command[key] as string"
          :label="label"
          above
          :options="creatures"
        />
        <NumberField v-else-if="type === 'number'" v-model="command[key] as number" :label="label" above />
        <CheckField v-else-if="type === 'boolean'" v-model="command[key] as boolean" :label="label" />
        <TextField v-else v-model="command[key] as string" :label="label" above />
      </template>
      <div class="row">
        <span class="grow small muted">Its dice are kept wherever they still apply.</span>
        <button type="submit" class="primary">Correct it</button>
      </div>
    </form>
    <p v-else class="muted">This action has no detail to correct. Undo it and do it again.</p>
  </AppDialog>
</template>
