<script setup lang="ts">
import type { Change, Preview } from '@api/corrections'
import type { Line } from '@api/views'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import ChoiceAnswer from '../play/ChoiceAnswer.vue'
import DiceAnswer from '../play/DiceAnswer.vue'
import AppDialog from '../ui/AppDialog.vue'
import EntryLines from '../ui/EntryLines.vue'
import { focusFirst } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'
import DoubtList from './DoubtList.vue'
import KeptAnswers from './KeptAnswers.vue'
import { useReview } from './review'
import WhatDiffers from './WhatDiffers.vue'

const VERBS: Record<Change['type'], string> = {
  correct: 'Make the correction',
  strike: 'Strike it out',
  insert: 'Insert it',
  'bring-back': 'Bring it back',
}

const { preview } = defineProps<{ change: Change; preview: Preview }>()
const review = useReview()
const body = useTemplateRef('body')
/** A choice of the corrected action that the GM is making again. */
const rechosen = ref<Preview['question']>(null)
const question = computed(() => preview.question ?? rechosen.value)

/** A link to a ruling would open it behind this dialog. */
const unlinked = (lines: Line[]): Line[] => lines.map((line) => ({ ...line, ruling: null }))

watch(
  () => preview,
  () => (rechosen.value = null),
)
watch(
  () => [question.value?.entry, question.value?.key, review.ready].join(),
  () => nextTick(() => focusFirst(body.value)),
)
</script>

<template>
  <AppDialog title="Before anything changes" :width="720" :close="review.close" @keydown.stop>
    <div ref="body" class="stack review">
      <template v-if="question">
        <div class="row">
          <h3 class="grow">
            {{ question.soFar.title ?? preview.told?.title ?? 'An action' }} now needs this
          </h3>
          <button
            v-if="question.canGoBack"
            class="quiet compact"
            @click="review.answer(question, { type: 'back' })"
          >
            Change last answer
          </button>
        </div>
        <div
          v-if="question.soFar.lines.length > 0"
          class="scroll"
          tabindex="0"
          role="group"
          aria-label="So far"
        >
          <EntryLines :lines="unlinked(question.soFar.lines)" />
        </div>
        <DiceAnswer
          v-if="question.request.kind === 'roll'"
          :key="`${question.entry} ${question.key}`"
          :question="question"
          :request="question.request"
          @reply="review.answer(question, $event)"
        />
        <ChoiceAnswer
          v-else
          :key="`choice ${question.entry} ${question.key}`"
          :prompt="question.summary"
          :form="question.request.form"
          @reply="review.answer(question, $event)"
        />
      </template>
      <template v-else>
        <div class="stack scroll parts" tabindex="0" role="group" aria-label="What would change">
          <section v-if="preview.told" class="stack told" aria-label="The action">
            <h3>{{ preview.told.title }}</h3>
            <p v-if="preview.told.verdict" :class="preview.told.verdict.tone">
              {{ preview.told.verdict.text }}
            </p>
            <EntryLines :lines="unlinked(preview.told.lines)" />
          </section>
          <KeptAnswers
            v-if="preview.answers.length > 0"
            :answers="preview.answers"
            @choose="rechosen = $event"
          />
          <DoubtList v-if="preview.doubts.length > 0" :doubts="preview.doubts" />
          <WhatDiffers :flips="preview.flips" :differences="preview.differences" />
        </div>
        <div class="row">
          <span class="grow small muted">
            <template v-if="preview.later > 0">
              {{ preview.later }} {{ preview.later === 1 ? 'action runs' : 'actions run' }} again with the
              same dice.
            </template>
            One undo takes it all back.
          </span>
          <button @click="review.close">Cancel</button>
          <button
            class="primary"
            :disabled="!review.ready"
            :data-first="review.ready || undefined"
            @click="review.make"
          >
            {{ VERBS[change.type] }} <KeyHint keys="Enter" />
          </button>
        </div>
      </template>
    </div>
  </AppDialog>
</template>

<style scoped>
.review {
  min-height: 0;
}
.parts {
  gap: var(--gap-3);
  margin: -3px;
  padding: 3px;
}
.told {
  gap: 3px;
}
</style>
