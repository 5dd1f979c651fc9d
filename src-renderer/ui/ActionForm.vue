<script setup lang="ts">
import { onBeforeUpdate, onUpdated, toRefs, useTemplateRef } from 'vue'
import type { ActionFormState } from '../state/action-form'
import CheckField from './CheckField.vue'
import ForecastSheet from './ForecastSheet.vue'
import KeyHint from './KeyHint.vue'

const { form } = defineProps<{
  form: ActionFormState
  verb: string
  /** Shown in place of the forecast while there is no command. */
  hint?: string
  /** It never rolls: leave out the switch for typed dice. */
  diceless?: boolean
}>()
const { otherDice, called, secret } = toRefs(form)

// A reply can take away the field that has the focus, as a spell's entry does its Level. Enter must still act.
const root = useTemplateRef('root')
let focused = false
onBeforeUpdate(() => (focused = root.value?.contains(document.activeElement) ?? false))
onUpdated(() => focused && document.activeElement === document.body && root.value?.focus())

/** Enter acts from any control but a button or a text area; Shift swaps the dice, Alt takes called totals, and Ctrl or Cmd overrides. */
function entered(event: KeyboardEvent): void {
  const forced = event.ctrlKey || event.metaKey
  const own = event.target instanceof HTMLButtonElement || event.target instanceof HTMLTextAreaElement
  if (event.isComposing || (own && !forced)) return
  event.preventDefault()
  void form.submit({
    override: forced && form.forecast?.refusal?.overridable,
    otherDice: event.shiftKey,
    called: event.altKey,
  })
}
</script>

<template>
  <form
    ref="root"
    class="stack form"
    tabindex="-1"
    novalidate
    @submit.prevent="form.submit()"
    @keydown.enter="entered"
  >
    <div class="stack scroll fields">
      <slot />
      <ForecastSheet v-if="form.forecast" :forecast="form.forecast" />
      <p v-else-if="hint && !form.command" class="muted">{{ hint }}</p>
    </div>
    <div class="row wrap">
      <template v-if="!form.simple">
        <CheckField
          v-if="!diceless"
          v-model="otherDice"
          class="small"
          :label="form.roller === 'app' ? 'Type the dice' : 'App rolls this one'"
          @update:model-value="called = false"
        />
        <CheckField
          v-if="!diceless && form.roller !== 'called'"
          v-model="called"
          class="small"
          label="Called totals"
          @update:model-value="otherDice = false"
        />
        <CheckField v-model="secret" class="small" label="Secret" />
      </template>
      <span class="row grow footer"><slot name="footer" /></span>
      <button
        v-if="form.forecast?.refusal?.overridable"
        type="button"
        class="danger"
        @click="form.submit({ override: true })"
      >
        Do it anyway <KeyHint keys="Mod+Enter" />
      </button>
      <button type="submit" class="primary" :disabled="!form.command || !!form.forecast?.refusal">
        {{
          form.revisiting
            ? { correct: 'Correct it', insert: 'Insert it' }[form.revisiting]
            : (form.forecast?.verb ?? verb)
        }}
        <KeyHint keys="Enter" />
      </button>
    </div>
  </form>
</template>

<style scoped>
.form {
  min-height: 0;
  outline: none;
}
.footer {
  min-width: fit-content;
}
/* Room for the focus ring inside the scrolling box. */
.fields {
  margin: -3px;
  padding: 3px;
}
</style>
