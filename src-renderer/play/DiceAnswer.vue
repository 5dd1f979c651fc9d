<script setup lang="ts">
import type { QuestionView } from '@api/views'
import { ref, useId } from 'vue'
import { useCampaign } from '../state/campaign'
import { useNotices } from '../state/notices'
import KeyHint from '../ui/KeyHint.vue'

defineProps<{ question: QuestionView; dice: { count: number; sides: number } }>()
const campaign = useCampaign()
const typed = ref('')
const prompt = useId()

async function submit(): Promise<void> {
  const faces = typed.value.split(/[\s,+]+/).filter(Boolean)
  const word = faces.find((face) => !/^\d{1,6}$/.test(face))
  if (word) useNotices().show({ text: `"${word}" is not a face of a die.`, tone: 'bad' })
  else if (faces.length > 0) await campaign.answer({ type: 'faces', faces: faces.map(Number) })
}
</script>

<template>
  <form
    class="stack"
    @submit.prevent="submit"
    @keydown.enter.shift.prevent="campaign.answer({ type: 'roll-the-rest' })"
  >
    <div :id="prompt">
      <p class="ask">{{ question.name && `${question.name} · ` }}{{ question.summary }}</p>
      <p class="small muted">{{ question.detail }}</p>
    </div>
    <div class="row wrap">
      <label class="field">
        {{ dice.count === 1 ? `The d${dice.sides} shows` : `The ${dice.count} d${dice.sides}s show` }}
        <input
          v-model="typed"
          data-first
          inputmode="numeric"
          autocomplete="off"
          size="16"
          :aria-describedby="prompt"
          :placeholder="
            dice.count > 1 ? 'with spaces between' : dice.sides === 100 ? '00 is 100' : `1 to ${dice.sides}`
          "
          @keydown.enter.exact="($event.target as HTMLInputElement).select()"
        />
      </label>
      <button type="submit" class="primary">Use it <KeyHint keys="Enter" /></button>
      <span class="grow" />
      <button type="button" @click="campaign.answer({ type: 'roll-this' })">Roll this one</button>
      <button type="button" @click="campaign.answer({ type: 'roll-the-rest' })">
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
</style>
