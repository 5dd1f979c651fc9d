<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ProjectRow from './ProjectRow.vue'
import type { Caster, CommandOf } from './types'

const METHODS = [
  { value: 'focused', label: 'Focused' },
  { value: 'fishing', label: 'Go Fishing' },
] as const

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'start-research'> }>()
const project = ref(preset?.project ?? '')
const power = ref(preset?.power)
const method = ref(preset?.method ?? 'focused')
const cost = ref(preset?.cost)

const command = computed((): CommandOf<'start-research'> | null =>
  project.value.trim() && power.value !== undefined
    ? {
        type: 'start-research',
        who: creature.id,
        project: project.value,
        power: power.value,
        method: method.value,
        cost: cost.value,
      }
    : null,
)
</script>

<template>
  <ul v-if="creature.detail.projects.length > 0" class="stack scroll ringed" aria-label="Projects">
    <ProjectRow v-for="one in creature.detail.projects" :key="one.name" :who="creature.id" :project="one" />
  </ul>
  <ActionForm
    class="starting"
    :command="command"
    verb="Start research"
    diceless
    hint="Name a spell to research, or a theme to go fishing in, and give its Power."
    @done="project = ''"
  >
    <div class="row">
      <TextField v-model="project" label="New project" grow size="8" />
      <NumberField v-model="power" label="Power" min="0" />
      <SelectField v-model="method" label="Method" :options="METHODS" />
      <NumberField
        v-model="cost"
        label="Own cost"
        min="1"
        title="Replaces the usual cost of Focused Research"
      />
    </div>
  </ActionForm>
</template>

<style scoped src="./lists.css" />
<style scoped>
.starting {
  flex: none;
}
</style>
