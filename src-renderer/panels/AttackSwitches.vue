<script setup lang="ts">
import type { SwitchView } from '@api/views'
import { useEventListener } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { keysOf } from '../keyboard/keys'
import { takesTyping } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'

const { switches } = defineProps<{ switches: SwitchView[] }>()
const using = defineModel<string[]>({ required: true })
const root = useTemplateRef('root')

function toggle({ name, excludes }: SwitchView): void {
  const clashing = [excludes, ...switches.filter((one) => one.excludes === name).map((one) => one.name)]
  using.value = using.value.includes(name)
    ? using.value.filter((one) => one !== name)
    : [...using.value.filter((one) => !clashing.includes(one)), name]
}

// The keys work anywhere in the form where they would not be typed.
useEventListener(
  () => root.value?.closest('form'),
  'keydown',
  (event: KeyboardEvent) => {
    const one = switches.find(({ key }) => key && keysOf(event).includes(key))
    if (!one || takesTyping(event.target)) return
    event.preventDefault()
    if (!event.repeat) toggle(one)
  },
)
</script>

<template>
  <div ref="root" class="row wrap small switches" role="group" aria-label="Switches">
    <label v-for="one in switches" :key="one.name" class="row switch">
      <input
        type="checkbox"
        :checked="using.includes(one.name)"
        :aria-label="one.label"
        :aria-keyshortcuts="one.key"
        @change="toggle(one)"
      />
      {{ one.label }} <KeyHint v-if="one.key" :keys="one.key" />
    </label>
  </div>
</template>

<style scoped>
.switches {
  gap: 2px var(--gap-3);
}
.switch {
  gap: var(--gap-1);
  cursor: pointer;
}
.switch:has(:checked) {
  color: var(--accent);
}
</style>
