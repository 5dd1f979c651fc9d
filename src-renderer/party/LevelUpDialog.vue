<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'

defineProps<{ creature: CreatureView }>()
const hitPoints = ref<number>()
</script>

<template>
  <AppDialog :title="`${creature.name} gains a level`">
    <ActionForm :command="{ type: 'level-up', who: creature.id, hitPoints }" verb="Level up">
      <NumberField v-model="hitPoints" label="Hit points gained" min="0" />
    </ActionForm>
  </AppDialog>
</template>
