<script setup lang="ts">
import type { QuestionView } from '@api/views'
import { nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import EntryLines from '../ui/EntryLines.vue'
import { focusFirst } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'
import ChoiceAnswer from './ChoiceAnswer.vue'
import DiceAnswer from './DiceAnswer.vue'

defineProps<{ question: QuestionView }>()
const campaign = useCampaign()
const layout = useLayout()
const root = useTemplateRef('root')
const story = useTemplateRef('story')

onMounted(() => {
  story.value?.scrollTo(0, story.value.scrollHeight)
  focusFirst(root.value)
})
// A dialog's action can raise the question, and nothing behind a dialog can take the focus.
watch(
  () => layout.dialog,
  (open) => !open && nextTick(() => focusFirst(root.value)),
  { flush: 'post' },
)
</script>

<template>
  <section ref="root" class="card stack question" aria-label="Open question" data-question>
    <div class="row">
      <h2 class="grow clip">{{ question.soFar.title ?? 'An action is under way' }}</h2>
      <button v-if="question.canGoBack" class="quiet compact" @click="campaign.answer({ type: 'back' })">
        Change last answer
      </button>
      <button class="quiet compact" @click="campaign.answer({ type: 'cancel' })">
        Cancel action <KeyHint keys="Mod+Z" />
      </button>
    </div>
    <div
      v-if="question.soFar.lines.length > 0"
      ref="story"
      class="scroll story"
      tabindex="0"
      role="group"
      aria-label="So far"
    >
      <EntryLines :lines="question.soFar.lines" />
    </div>
    <DiceAnswer
      v-if="question.request.kind === 'roll'"
      :question="question"
      :request="question.request"
      @reply="campaign.answer"
    />
    <ChoiceAnswer v-else :prompt="question.summary" :form="question.request.form" @reply="campaign.answer" />
  </section>
</template>

<style scoped>
.question {
  min-height: 0;
  overflow-y: auto;
  border-color: var(--warn);
}
.story {
  flex-shrink: 100;
  min-height: 2.8em;
}
</style>
