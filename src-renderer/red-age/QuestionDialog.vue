<script setup lang="ts">
import { ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'
import type { Caster } from './types'

defineProps<{ creature: Caster }>()
const question = ref('')
const answer = ref('')
</script>

<template>
  <AppDialog :title="`${creature.name} asks a question`">
    <ActionForm :command="{ type: 'ask-question', who: creature.id, question, answer }" verb="Ask" simple>
      <TextField v-model="question" label="Question" above />
      <TextField v-model="answer" label="The true answer" above />
      <p class="small muted">Both go in the journal, and either can be left blank.</p>
    </ActionForm>
  </AppDialog>
</template>
