<script setup lang="ts">
import { ref } from 'vue'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'

const layout = useLayout()
const name = ref('')
const party = ref(true)
</script>

<template>
  <AppDialog title="New fight">
    <ActionForm
      :command="{ type: 'prepare-fight', name: name.trim() || undefined, party }"
      verb="Prepare fight"
      simple
      @done="layout.show('play')"
    >
      <TextField v-model="name" label="Name" grow placeholder="Ambush at the ford" />
      <CheckField v-model="party" label="The party is in it" />
      <p class="small muted">
        Next, add foes and type in any initiatives that were rolled at the table. The rest are rolled when you
        start.
      </p>
    </ActionForm>
  </AppDialog>
</template>
