<script setup lang="ts">
import { computed, useId, useTemplateRef } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import { useManeuverForm } from './maneuver-form'
import type { Caster, CommandOf } from './view'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'maneuver'> }>()
const { form, choices, chosen } = useManeuverForm(() => creature, preset)
const group = useId()
const list = useTemplateRef('list')
const inGrapple = computed(() => creature.detail.grapple.length)

/** As in a list box, a letter goes to the next choice that begins with it. */
function jump({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const all = choices.value
  const at = all.findIndex((one) => one === chosen.value) + 1
  const next = [...all.slice(at), ...all.slice(0, at)].find(({ label }) => label[0]?.toLowerCase() === key)
  if (!next || ctrlKey || metaKey || altKey) return false
  form.fields.picked = next.label
  list.value?.querySelectorAll('input')[all.indexOf(next)]?.focus()
  return true
}
</script>

<template>
  <ActionForm
    :form="form"
    :verb="chosen?.command.target ? (chosen.label.split(' ')[0] ?? '') : (chosen?.label ?? '')"
    hint="Pick a target."
  >
    <div
      ref="list"
      class="row wrap choices"
      role="radiogroup"
      aria-label="Maneuver"
      @keydown="jump($event) && $event.preventDefault()"
    >
      <template v-for="(choice, place) in choices" :key="place">
        <span v-if="place > 0 && place === inGrapple" class="break" />
        <label class="row choice" :class="{ small: inGrapple > 0 && place >= inGrapple }">
          <input
            type="radio"
            :name="group"
            :checked="choice === chosen"
            :data-first="choice === chosen || undefined"
            @change="form.fields.picked = choice.label"
          />
          <span class="words">{{ choice.label }}</span>
        </label>
      </template>
    </div>
    <TargetPicker
      v-if="!chosen?.command.target"
      v-model="form.fields.targets"
      label="At"
      single
      :side="creature.kind === 'pc' ? 'npc' : 'pc'"
    />
    <template #footer>
      <NumberField v-model="form.fields.bonus" class="small" label="Bonus" placeholder="0" />
    </template>
  </ActionForm>
</template>

<style scoped>
.choices {
  gap: 2px var(--gap-3);
}
.break {
  flex-basis: 100%;
}
.choice {
  gap: 6px;
  cursor: pointer;
}
.choice:has(:checked) {
  color: var(--accent);
}
.words::first-letter {
  text-decoration: underline;
}
</style>
