<script setup lang="ts">
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import type { Caster } from './types'

defineProps<{ creature: Caster }>()
</script>

<template>
  <AppDialog :title="`${creature.name}: refresh cantrips`">
    <ActionForm :command="{ type: 'refresh-cantrips', who: creature.id }" verb="Refresh" />
  </AppDialog>
</template>
