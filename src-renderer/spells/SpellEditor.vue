<script setup lang="ts">
import type { SpellDraft } from '@api/spells'
import type { ConsequenceKind } from '@api/tables'
import { X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useLibrary } from '../library/library'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import { useQuery } from '../state/query'
import { focusFirst } from '../ui/focus'
import { editingOf, type Editing } from './editing'
import FieldGrid from './FieldGrid.vue'

const PROSE = { summary: 'Summary', text: 'Full text' }
const USUAL_FACTS = `name level school descriptors castingTime range targets duration zone again save onSave
  resistance harmless hold focus subtle trigger verdict`.split(/\s+/)
const USUAL_TERMS = 'type penalty lasts onSave points pool text own of enhancement extra check'.split(' ')

const { verb = 'Save to the library', caster } = defineProps<{ verb?: string; caster?: string | null }>()
const emit = defineEmits<{ saved: [name: string] }>()
const editing = defineModel<Editing | null>({ required: true })
const layout = useLayout()
const root = useTemplateRef('root')
const draft = computed<SpellDraft>((last) => editing.value?.draft ?? (last as SpellDraft))
const forms = useQuery('spell-forms', () => undefined)
const check = useQuery('check-spell', () => ({ draft: draft.value, who: caster ?? layout.selected }))
const pastes = ref(0)
const header = computed(() => forms.value?.header.filter(({ key }) => !(key in PROSE)))
const kindOf = (name: string): ConsequenceKind | undefined =>
  forms.value?.outcomes.find(({ kind }) => kind === name)

function usualTerms(kind: string): string[] {
  const goesOn = draft.value.zone ?? draft.value.again
  return [...USUAL_TERMS, ...(goesOn ? ['when'] : []), ...(kind === 'reminder' ? ['against'] : [])]
}

watch([() => !!forms.value, pastes], () => focusFirst(root.value), { flush: 'post' })

/** A whole spell pasted into any one-line field fills the form. */
async function pasted(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData('text') ?? ''
  if (event.target instanceof HTMLTextAreaElement || !/\S\s*\n\s*\S|\(\s*power\b/i.test(text)) return
  event.preventDefault()
  const spell = await ask('read-spell-text', { text })
  if (!spell) return
  const outcomes = draft.value.outcomes.length > 0 ? draft.value.outcomes : spell.outcomes
  editing.value = editingOf({ ...spell, outcomes }, editing.value?.replacing)
  pastes.value++
}

async function addOutcome(kind: string): Promise<void> {
  const count = draft.value.outcomes.push({ kind })
  await nextTick()
  focusFirst(root.value?.querySelector(`[aria-label="Outcome ${count}"]`) ?? null)
}

async function save(): Promise<void> {
  const name = String(draft.value.name)
  const saved = editing.value && (await ask('save-spell', editing.value))
  if (!saved) return
  useLibrary().tell(saved)
  emit('saved', name)
  editing.value = null
}
</script>

<template>
  <form ref="root" class="stack editor" aria-label="Spell editor" @submit.prevent="save" @paste="pasted">
    <div v-if="forms && header" :key="pastes" class="stack scroll grow parts">
      <p class="muted">Fill this in, or paste a whole spell into Name.</p>
      <FieldGrid :model-value="draft" :fields="header" :usual="USUAL_FACTS" />
      <label v-for="(label, key) in PROSE" :key class="field above">
        {{ label }} <textarea v-model="draft[key] as string" rows="2" />
      </label>
      <div
        v-for="(outcome, index) in draft.outcomes"
        :key="`${index} ${draft.outcomes.length}`"
        class="card stack"
        role="group"
        :aria-label="`Outcome ${index + 1}`"
      >
        <div class="row">
          <strong class="grow">{{ index + 1 }}. {{ kindOf(outcome.kind)?.label }}</strong>
          <button
            type="button"
            class="quiet compact"
            aria-label="Remove this outcome"
            @click="draft.outcomes.splice(index, 1)"
          >
            <X />
          </button>
        </div>
        <FieldGrid
          :model-value="outcome"
          :fields="kindOf(outcome.kind)?.fields ?? []"
          :usual="usualTerms(outcome.kind)"
        />
      </div>
      <div class="row wrap" role="group" aria-label="Add an outcome">
        <span class="muted">Add an outcome</span>
        <button
          v-for="{ kind, label } in forms.outcomes"
          :key="kind"
          type="button"
          class="compact"
          @click="addOutcome(kind)"
        >
          {{ label }}
        </button>
      </div>
    </div>
    <div class="row">
      <p class="grow reading" :class="{ warn: check?.problems[0] }" role="status">
        {{
          check?.problems[0] ??
          (check?.outcomes.join('\n') || 'No outcome: only its timer and save will be applied.')
        }}
      </p>
      <button type="button" @click="editing = null">Cancel</button>
      <button type="submit" class="primary">{{ verb }}</button>
    </div>
  </form>
</template>

<style scoped>
.editor {
  min-height: 0;
}
.reading {
  white-space: pre-line;
}
/* Room for the focus ring inside the scrolling box. */
.parts {
  margin: -3px;
  padding: 3px;
}
</style>
