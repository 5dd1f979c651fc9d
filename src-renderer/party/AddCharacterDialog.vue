<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

const campaign = useCampaign()
const layout = useLayout()
const name = ref('')
const level = ref<number | undefined>(1)
const maxHp = ref<number>()
const npc = ref(false)

function showSheet(): void {
  layout.select(campaign.view.creatures.at(-1)?.id ?? null)
  layout.show('party')
}
</script>

<template>
  <AppDialog title="Add character">
    <ActionForm
      :command="
        name.trim()
          ? {
              type: 'add-character',
              name,
              kind: npc ? 'npc' : 'pc',
              values: { level: level ?? null, maxHp: maxHp ?? null },
            }
          : null
      "
      verb="Add"
      simple
      @done="showSheet"
    >
      <TextField v-model="name" label="Name" grow />
      <div class="row wrap">
        <NumberField v-model="level" label="Level" />
        <NumberField v-model="maxHp" label="Hit points" />
        <CheckField v-model="npc" label="An NPC" />
      </div>
      <p class="small muted">
        Their sheet opens next. Any number you leave blank is asked for when a rule first needs it.
      </p>
    </ActionForm>
  </AppDialog>
</template>
