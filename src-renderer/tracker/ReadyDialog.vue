<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const campaign = useCampaign()
const note = ref('')
const name = campaign.byId.get(campaign.running?.turn ?? '')?.name
</script>

<template>
  <AppDialog :title="`${name} readies an action`">
    <ActionForm :command="{ type: 'ready', note }" verb="Ready" simple>
      <TextField v-model="note" label="For what" grow placeholder="Trip whoever crosses" />
    </ActionForm>
  </AppDialog>
</template>
