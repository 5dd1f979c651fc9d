<script setup lang="ts">
import type { Reply } from '@api/play'
import type { Called, QuestionView, RollRequest } from '@api/views'
import { computed, ref, useId, useTemplateRef } from 'vue'
import { keysOf } from '../keyboard/keys'
import KeyHint from '../ui/KeyHint.vue'
import { facesIn } from './faces'
import { totalsIn } from './totals'

const { question, request } = defineProps<{ question: QuestionView; request: RollRequest }>()
const emit = defineEmits<{ reply: [reply: Reply] }>()
const typed = ref('')
const called = ref(question.called)
const field = useTemplateRef('field')
const prompt = useId()

const naturals = computed((): { natural: Called['natural']; label: string; key: string }[] =>
  question.callable === 'd20'
    ? [
        { natural: 1, label: 'Natural 1', key: 'F' },
        { natural: 20, label: 'Natural 20', key: 'C' },
        ...(called.value && (request.threat ?? 20) < 20
          ? [{ natural: 'threat' as const, label: `Threat, ${request.threat}+`, key: 'T' }]
          : []),
      ]
    : [],
)
const wording = computed(() => {
  const { count, sides } = request.dice
  if (called.value) {
    const hint =
      question.callable === 'damage'
        ? '12+9'
        : request.against
          ? '27, or 27 12+9 with damage'
          : 'with all bonuses'
    return { label: 'The called total is', hint }
  }
  return count === 1
    ? { label: `The d${sides} shows`, hint: sides === 100 ? '00 is 100' : `1 to ${sides}` }
    : { label: `The ${count} d${sides}s show`, hint: 'with spaces between' }
})

function submit(natural?: Called['natural']): void {
  if (!called.value) {
    const faces = natural ? null : facesIn(typed.value)
    if (faces) emit('reply', { type: 'faces', faces })
    else if (natural) emit('reply', { type: 'total', terms: [], natural })
    return
  }
  const totals = totalsIn(typed.value, request.against ? 2 : 1)
  const [terms = [], damage] = totals ?? []
  if (totals && (natural ?? terms.length > 0)) emit('reply', { type: 'total', terms, natural, damage })
}

function swap(): void {
  called.value = !called.value
  field.value?.focus()
}

function pressed(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.shiftKey) {
    event.preventDefault()
    return emit('reply', { type: 'roll-the-rest' })
  }
  const keys = keysOf(event).map((one) => one.replace('Shift+', ''))
  const meant = naturals.value.find(({ key }) => keys.includes(key))
  if (!question.callable || (!meant && event.key !== '=')) return
  event.preventDefault()
  if (event.repeat) return
  if (meant) submit(meant.natural)
  else swap()
}
</script>

<template>
  <form class="stack" @submit.prevent="submit()" @keydown="pressed">
    <div :id="prompt">
      <p class="ask">
        {{ question.name && `${question.name} · ` }}{{ called ? question.calledSummary : question.summary }}
      </p>
      <p class="small muted">{{ question.detail }}</p>
    </div>
    <div class="row wrap">
      <label class="field" :class="{ called }">
        {{ wording.label }}
        <input
          ref="field"
          v-model="typed"
          data-first
          inputmode="numeric"
          autocomplete="off"
          :size="called ? 24 : 16"
          :aria-describedby="prompt"
          :placeholder="wording.hint"
          @keydown.enter.exact="field?.select()"
        />
      </label>
      <button type="submit" class="primary">Use it <KeyHint keys="Enter" /></button>
      <button
        v-for="{ natural, label, key } in naturals"
        :key
        type="button"
        class="compact"
        @click="submit(natural)"
      >
        {{ label }} <KeyHint :keys="key" />
      </button>
    </div>
    <div class="row wrap">
      <button v-if="question.callable" type="button" class="quiet" @click="swap">
        {{ called ? 'Type the bare dice' : 'Type a called total' }} <KeyHint keys="=" />
      </button>
      <span class="grow" />
      <button type="button" @click="emit('reply', { type: 'roll-this' })">Roll this one</button>
      <button type="button" @click="emit('reply', { type: 'roll-the-rest' })">
        Roll the rest for me <KeyHint keys="Shift+Enter" />
      </button>
    </div>
  </form>
</template>

<style scoped>
.ask {
  font-size: var(--large);
  font-weight: 550;
}
.called {
  color: var(--accent);
  font-weight: 600;
}
</style>
