<script setup lang="ts">
import type { Preview } from '@api/corrections'
import type { Called, ChoiceValue, Form } from '@api/views'
import { facesIn } from '../play/faces'
import { totalsIn } from '../play/totals'
import { useReview } from './review'

type Kept = Preview['answers'][number]

defineProps<{ answers: Kept[] }>()
const emit = defineEmits<{ choose: [question: Kept] }>()
const review = useReview()

const labelOf = ({ name, request }: Kept): string =>
  [name, request.label, request.kind === 'roll' && `${request.dice.count}d${request.dice.sides}`]
    .filter(Boolean)
    .join(' · ')

function inWords(form: Form, value: ChoiceValue): string {
  const options = 'options' in form ? form.options : []
  const picked = [value].flat().map((one) => options.find((option) => option.value === one)?.label ?? one)
  return picked.join(', ') || 'none'
}

async function retype(kept: Kept, was: number[], { target }: Event): Promise<void> {
  const field = target as HTMLInputElement
  const faces = facesIn(field.value)
  const before = review.shown
  if (faces) await review.answer(kept, { type: 'faces', faces })
  // A face that is refused must not stay in the field as if it counted.
  if (review.shown === before) field.value = was.join(' ')
}

async function recall(kept: Kept, was: Called, { target }: Event): Promise<void> {
  const field = target as HTMLInputElement
  const [terms] = totalsIn(field.value, 1) ?? []
  const before = review.shown
  if (terms) await review.answer(kept, { type: 'total', ...was, terms })
  if (review.shown === before) field.value = was.terms.join('+')
}

function naturalsOf({ request }: Kept): { value: Called['natural'] | ''; label: string }[] {
  const threatens = request.kind === 'roll' && (request.threat ?? 20) < 20
  return [
    { value: '', label: 'no natural' },
    { value: 1, label: 'natural 1' },
    { value: 20, label: 'natural 20' },
    ...(threatens ? [{ value: 'threat' as const, label: 'threat' }] : []),
  ]
}

function setNatural(kept: Kept, { terms }: Called, { target }: Event): void {
  const natural = naturalsOf(kept)[(target as HTMLSelectElement).selectedIndex]?.value || undefined
  void review.answer(kept, { type: 'total', terms, natural })
}

function choose(kept: Kept, suggested: ChoiceValue): void {
  if (kept.request.kind !== 'choice') return
  emit('choose', { ...kept, request: { ...kept.request, form: { ...kept.request.form, suggested } as Form } })
}
</script>

<template>
  <section class="stack kept" aria-label="Its dice and choices">
    <h3 class="heading">Its dice and choices: change any that is wrong</h3>
    <div class="row wrap">
      <template v-for="kept in answers" :key="kept.key">
        <label v-if="'faces' in kept.answer" class="field small">
          {{ labelOf(kept) }}
          <input
            :value="kept.answer.faces.join(' ')"
            :size="Math.min(30, kept.answer.faces.length * 3)"
            inputmode="numeric"
            autocomplete="off"
            @change="retype(kept, kept.answer.faces, $event)"
          />
        </label>
        <span v-else-if="'terms' in kept.answer" class="row small">
          <label class="field">
            {{ labelOf(kept) }} · called total
            <input
              :value="kept.answer.terms.join('+')"
              size="6"
              autocomplete="off"
              @change="recall(kept, kept.answer, $event)"
            />
          </label>
          <select
            v-if="kept.callable === 'd20'"
            :value="kept.answer.natural ?? ''"
            :aria-label="`${labelOf(kept)} · the die`"
            @change="setNatural(kept, kept.answer, $event)"
          >
            <option v-for="{ value, label } in naturalsOf(kept)" :key="label" :value>{{ label }}</option>
          </select>
        </span>
        <button
          v-else-if="kept.request.kind === 'choice'"
          class="compact choice"
          @click="choose(kept, kept.answer.value)"
        >
          <span class="clip"
            >{{ kept.request.label }}: {{ inWords(kept.request.form, kept.answer.value) }}</span
          >
        </button>
      </template>
    </div>
  </section>
</template>

<style scoped>
.kept {
  gap: var(--gap-1);
}
.choice {
  max-width: 100%;
}
</style>
