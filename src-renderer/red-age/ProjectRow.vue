<script setup lang="ts">
import type { RedAgeDetail } from '@api/commands'
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { designSpell } from './edit-spell'
import { useSpellNames } from './spell-names'

const { who, project } = defineProps<{ who: string; project: RedAgeDetail['projects'][number] }>()
const campaign = useCampaign()
const points = ref<number>()
const chosen = ref('')
const named = computed(() => ({ who, project: project.name }))
const names = useSpellNames(() => chosen.value)

function design(): void {
  if (project.method === 'focused') designSpell(project.name, project.power)
  else designSpell(chosen.value.trim(), project.power, (name) => (chosen.value = name))
}

async function submit(): Promise<void> {
  if (project.paid)
    await campaign.act({ type: 'finish-research', ...named.value, spell: chosen.value.trim() || undefined })
  else if (points.value && (await campaign.act({ type: 'research', ...named.value, points: points.value })))
    points.value = undefined
}
</script>

<template>
  <li>
    <form class="row project" :aria-label="project.name" novalidate @submit.prevent="submit">
      <div class="grow">
        <p class="clip">
          <strong>{{ project.name }}</strong>
          <span class="small muted">
            Power {{ project.power }} ·
            {{ project.method === 'fishing' ? `Go Fishing, ${project.options} options` : 'Focused' }}</span
          >
        </p>
        <div class="row">
          <progress class="grow" :value="project.points" :max="project.cost" aria-label="Progress" />
          <span class="small figures">{{ project.points }} / {{ project.cost }}</span>
        </div>
      </div>
      <TextField v-if="project.paid" v-model="chosen" label="Spell chosen" size="12" :suggestions="names" />
      <NumberField v-else v-model="points" label="Points" />
      <button type="submit">{{ project.paid ? 'Learn it' : 'Add' }}</button>
      <button type="button" class="quiet compact" :aria-label="`Edit ${project.name}`" @click="design">
        Edit
      </button>
      <button
        v-if="project.method === 'fishing'"
        type="button"
        class="quiet compact"
        @click="campaign.act({ type: 'buy-option', ...named })"
      >
        One more option
      </button>
      <button
        type="button"
        class="quiet compact"
        @click="campaign.act({ type: 'abandon-research', ...named })"
      >
        Abandon
      </button>
    </form>
  </li>
</template>

<style scoped>
.project {
  padding-bottom: var(--gap-2);
  border-bottom: 1px solid var(--line);
}
progress {
  height: 0.5em;
  overflow: hidden;
  border-radius: 1em;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--line);
}
progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
