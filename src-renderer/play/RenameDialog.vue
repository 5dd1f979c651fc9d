<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'

const campaign = useCampaign()
const name = ref(campaign.view.name)
</script>

<template>
  <AppDialog title="Rename the campaign">
    <ActionForm :command="name.trim() ? { type: 'rename-campaign', name } : null" verb="Rename" simple>
      <TextField v-model="name" label="Name" grow />
      <p class="small muted">Its file stays {{ campaign.view.path }}</p>
    </ActionForm>
  </AppDialog>
</template>
