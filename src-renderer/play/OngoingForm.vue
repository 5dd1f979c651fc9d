<script setup lang="ts">
import type { EffectView } from '@api/views'
import { useActionForm } from '../state/action-form'
import { useTargets } from '../state/targets'
import ActionForm from '../ui/ActionForm.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import { conditionTexts } from './statuses'

const { effect, targets: given } = defineProps<{ effect: EffectView; targets?: string[] }>()
const { act, id } = effect
const { living } = useTargets()
const last = act?.last.filter((who) => living.some((one) => one.id === who))

const form = useActionForm({
  fields: { targets: [...(given ?? last ?? effect.targets)] },
  command({ targets }) {
    if (act) return targets.length > 0 ? { type: 'use-spell', effect: id, targets } : null
    const same = targets.toSorted().join() === effect.targets.toSorted().join()
    return same ? null : { type: 'edit-effect', effect: id, targets }
  },
})
</script>

<template>
  <ActionForm
    :form
    :verb="act ? 'Use it' : 'Move them'"
    :hint="act ? 'Pick a target.' : 'Tick who enters, and untick who leaves.'"
  >
    <TargetPicker
      v-model="form.fields.targets"
      :label="act ? 'Targets' : 'Inside'"
      :single="act?.most === 1"
      :guessed="!!act"
    />
    <slot name="which" />
    <p
      v-for="text in [...conditionTexts(effect), effect.note].filter(Boolean)"
      :key="text"
      class="small muted"
    >
      {{ text }}
    </p>
    <template #footer><slot /></template>
  </ActionForm>
</template>
