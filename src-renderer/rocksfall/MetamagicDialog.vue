<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { useOverview, type CommandOf } from './view'

const overview = useOverview()
const name = ref('')
const cost = ref<number | undefined>(1)
const command = computed((): CommandOf<'define-metamagic'> | null =>
  name.value.trim() ? { type: 'define-metamagic', name: name.value, cost: cost.value ?? null } : null,
)
</script>

<template>
  <AppDialog title="Add a metamagic feat">
    <ActionForm :command="command" :verb="cost === undefined ? 'Remove feat' : 'Save feat'" simple>
      <div class="row">
        <TextField
          v-model="name"
          label="Feat"
          grow
          :suggestions="overview.metamagic.map((feat) => feat.name)"
        />
        <NumberField v-model="cost" label="Extra Source" min="0" />
      </div>
      <p class="small muted">
        Every caster in this campaign can then use it. Clear the number to remove a feat you added.
      </p>
    </ActionForm>
  </AppDialog>
</template>
