<script setup lang="ts">
import type { Reply } from '@api/play'
import type { ChoiceValue, Form } from '@api/views'
import { ref, useId } from 'vue'
import { digitOf, keysOf } from '../keyboard/keys'
import { useCampaign } from '../state/campaign'
import CreatureName from '../ui/CreatureName.vue'
import KeyHint from '../ui/KeyHint.vue'

const { form } = defineProps<{ prompt: string; form: Form }>()
const emit = defineEmits<{ reply: [reply: Reply] }>()
const campaign = useCampaign()
const value = ref<ChoiceValue>(form.type === 'many' ? [...form.suggested] : form.suggested)
const id = useId()
const party = (form.type === 'many' ? form.options : [])
  .map((option) => option.value)
  .filter((who) => campaign.byId.get(who)?.kind === 'pc')

function submit(): void {
  emit('reply', { type: 'choice', value: value.value })
}

/** A digit picks that option. */
function pressed(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) {
    event.preventDefault()
    submit()
  }
  if (party.length > 0 && keysOf(event).includes('P')) {
    event.preventDefault()
    value.value = party
  }
  const digit = digitOf(event)
  if (!digit || !('options' in form)) return
  const option = (event.currentTarget as HTMLElement).querySelectorAll('input')[digit - 1]
  event.preventDefault()
  option?.focus()
  option?.click()
}
</script>

<template>
  <form class="stack choice" novalidate @submit.prevent="submit" @keydown="pressed">
    <p :id="id" class="ask">{{ prompt }}</p>
    <div
      v-if="'options' in form"
      class="scroll options"
      :class="form.type"
      :role="form.type === 'one' ? 'radiogroup' : 'group'"
      :aria-labelledby="id"
    >
      <label v-for="(option, index) in form.options" :key="option.value" class="row option">
        <input
          v-model="value"
          :type="form.type === 'one' ? 'radio' : 'checkbox'"
          :name="id"
          :value="option.value"
          :data-first="option.value === form.suggested || undefined"
        />
        <CreatureName
          v-if="form.type === 'many' && campaign.byId.has(option.value)"
          class="grow"
          :name="option.label"
        />
        <span v-else class="grow"
          >{{ option.label }} <span v-if="option.detail" class="small muted">{{ option.detail }}</span></span
        >
        <kbd v-if="index < 9" class="muted" aria-hidden="true">{{ index + 1 }}</kbd>
      </label>
    </div>
    <div class="row">
      <input
        v-if="form.type === 'number'"
        v-model.number="value"
        type="number"
        :min="form.min"
        :max="form.max"
        :aria-labelledby="id"
      />
      <template v-else-if="form.type === 'text'">
        <input v-model="value" class="grow" :aria-labelledby="id" />
        <button
          v-if="form.instead"
          type="button"
          @click="emit('reply', { type: 'choice', value: form.instead.value })"
        >
          {{ form.instead.label }}
        </button>
      </template>
      <template v-else-if="form.type === 'many'">
        <button
          type="button"
          class="quiet compact"
          @click="value = form.options.map((option) => option.value)"
        >
          All
        </button>
        <button
          v-if="party.length > 0"
          type="button"
          class="quiet compact"
          aria-keyshortcuts="P"
          @click="value = party"
        >
          Party <KeyHint keys="P" />
        </button>
        <button type="button" class="quiet compact" @click="value = []">None</button>
      </template>
      <button type="submit" class="primary go">Continue <KeyHint keys="Enter" /></button>
    </div>
  </form>
</template>

<style scoped>
.choice {
  min-height: 7.5em;
}
.ask {
  font-size: var(--large);
  font-weight: 550;
}
.options {
  display: grid;
  gap: var(--gap-1);
}
.many {
  grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
}
.many .option {
  padding-block: 3px;
}
.option {
  padding: 5px var(--gap-2);
  border-radius: var(--radius);
  background: var(--raised);
  cursor: pointer;
}
.option:has(:checked) {
  background: var(--accent-wash);
}
.go {
  margin-left: auto;
}
</style>
