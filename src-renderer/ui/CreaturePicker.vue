<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import CreatureName from './CreatureName.vue'
import KeyHint from './KeyHint.vue'

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

const { creatures, single } = defineProps<{
  label: string
  creatures: readonly { id: string; name: string; key?: string; note?: string }[]
  single?: boolean
}>()
const picked = defineModel<string[]>({ required: true })
const list = useTemplateRef('list')
const focused = ref<string>()
/** Tab stops once in the list, however long it is, and the arrows move within it. */
const stop = computed(() => (creatures.find(({ id }) => id === focused.value) ?? creatures[0])?.id)

function toggle(id: string): void {
  if (single) picked.value = [id]
  else
    picked.value = picked.value.includes(id)
      ? picked.value.filter((one) => one !== id)
      : [...picked.value, id]
}

function step(event: KeyboardEvent, from: number): void {
  const by = STEPS[event.key]
  if (!by) return
  event.preventDefault()
  const boxes = [...(list.value?.querySelectorAll('input') ?? [])]
  const next = boxes.at((from + by) % boxes.length)
  next?.focus()
  if (single) next?.click()
}
</script>

<template>
  <div class="row picker" :role="single ? 'radiogroup' : 'group'" :aria-label="label">
    <span class="muted name" aria-hidden="true">{{ label }}</span>
    <div ref="list" class="row wrap scroll grow options">
      <slot name="first" />
      <label v-for="({ id, name, key, note }, place) in creatures" :key="id" class="row option">
        <input
          :type="single ? 'radio' : 'checkbox'"
          :checked="picked.includes(id)"
          :tabindex="id === stop ? 0 : -1"
          :aria-label="name"
          :aria-keyshortcuts="key"
          @change="toggle(id)"
          @focus="focused = id"
          @keydown="step($event, place)"
        />
        <KeyHint v-if="key" class="key" :keys="key.replace('Shift+', '⇧')" />
        <CreatureName :name="name" />
        <span v-if="note" class="muted figures name">{{ note }}</span>
      </label>
      <slot>
        <button
          v-if="creatures.length > 2"
          type="button"
          class="quiet compact"
          @click="picked = picked.length < creatures.length ? creatures.map(({ id }) => id) : []"
        >
          {{ picked.length < creatures.length ? 'All' : 'None' }}
        </button>
      </slot>
    </div>
  </div>
</template>

<style scoped>
.picker {
  align-items: baseline;
}
.name {
  white-space: nowrap;
}
.options {
  gap: var(--gap-1);
  max-height: 8.6em;
}
.option {
  gap: 5px;
  max-width: 17em;
  padding: 3px var(--gap-2) 3px 6px;
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--small);
  cursor: pointer;
}
.option:has(:checked) {
  background: var(--accent-wash);
}
.key {
  color: var(--accent);
}
</style>
