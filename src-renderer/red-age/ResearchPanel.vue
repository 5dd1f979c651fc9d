<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ProjectRow from './ProjectRow.vue'
import { useSpellNames } from './spell-names'
import type { Caster, CommandOf } from './types'

const METHODS = [
  { value: 'focused', label: 'Focused' },
  { value: 'fishing', label: 'Go Fishing' },
] as const

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'start-research'> }>()
const form = useActionForm({
  fields: {
    project: preset?.project ?? '',
    power: preset?.power,
    method: preset?.method ?? 'focused',
    cost: preset?.cost,
  },
  command: ({ project, power, method, cost }) =>
    project.trim() && power !== undefined
      ? { type: 'start-research', who: creature.id, project, power, method, cost }
      : null,
  done: (fields) => Object.assign(fields, { project: '', cost: undefined }),
})
const names = useSpellNames(() => form.fields.project)
</script>

<template>
  <ul v-if="creature.detail.projects.length > 0" class="stack scroll ringed" aria-label="Projects">
    <ProjectRow v-for="one in creature.detail.projects" :key="one.name" :who="creature.id" :project="one" />
  </ul>
  <ActionForm
    class="starting"
    :form="form"
    verb="Start research"
    diceless
    hint="Name a spell to research, or a theme to go fishing in, and give its Power."
  >
    <div class="row">
      <TextField v-model="form.fields.project" label="New project" grow size="8" :suggestions="names" />
      <NumberField v-model="form.fields.power" label="Power" min="0" />
      <SelectField v-model="form.fields.method" label="Method" :options="METHODS" />
      <NumberField
        v-model="form.fields.cost"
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
