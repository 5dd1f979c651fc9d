<script setup lang="ts">
import type { GameCommand } from '@api/commands'
import { computed, inject, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import { IN_PANEL } from './action-host'
import CheckField from './CheckField.vue'
import ForecastSheet from './ForecastSheet.vue'
import KeyHint from './KeyHint.vue'

const props = defineProps<{
  /** Null while the form lacks something. */
  command: GameCommand | null
  verb: string
  /** Shown in place of the forecast while there is no command. */
  hint?: string
  /** It rolls nothing and hides nothing: leave out the forecast and the switches. */
  simple?: boolean
  /** Show no forecast, only the switches. */
  blind?: boolean
  /** It never rolls: leave out the switch for typed dice. */
  diceless?: boolean
}>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const layout = useLayout()
const panel = inject(IN_PANEL, null)

const corrects = computed(() => panel !== null && layout.draft?.corrects === true)
const secret = ref(corrects.value && campaign.view.last?.secret === true)
const otherDice = ref(false)
const typing = computed(() => (panel?.roller() ?? campaign.view.roller) === 'typed')
const forecast = useQuery('forecast', () =>
  props.command && !props.simple && !props.blind
    ? { command: props.command, corrects: corrects.value }
    : null,
)

async function submit(override = false, swapDice = otherDice.value): Promise<void> {
  if (!props.command) return
  const roller = swapDice ? (typing.value ? 'app' : 'typed') : undefined
  if (
    !(await campaign.act(props.command, {
      override: override || undefined,
      secret: secret.value || undefined,
      roller,
      corrects: corrects.value,
    }))
  )
    return
  secret.value = otherDice.value = false
  emit('done')
  if (panel) panel.done()
  else layout.closeDialog()
}

/** Enter acts from any control but a button or a text area; Shift swaps the dice, and Ctrl or Cmd overrides. */
function entered(event: KeyboardEvent): void {
  const command = event.ctrlKey || event.metaKey
  const own = event.target instanceof HTMLButtonElement || event.target instanceof HTMLTextAreaElement
  if (event.isComposing || (own && !command)) return
  event.preventDefault()
  if (!event.repeat)
    void submit(command && forecast.value?.refusal?.overridable === true, event.shiftKey || otherDice.value)
}
</script>

<template>
  <form class="stack form" novalidate @submit.prevent="submit()" @keydown.enter="entered">
    <div class="stack scroll fields">
      <slot />
      <ForecastSheet v-if="forecast" :forecast="forecast" />
      <p v-else-if="hint && !command" class="muted">{{ hint }}</p>
    </div>
    <div class="row wrap">
      <template v-if="!simple">
        <CheckField
          v-if="!diceless"
          v-model="otherDice"
          class="small"
          :label="typing ? 'App rolls this one' : 'Type the dice'"
        />
        <CheckField v-model="secret" class="small" label="Secret" />
      </template>
      <span class="row grow"><slot name="footer" /></span>
      <button v-if="forecast?.refusal?.overridable" type="button" class="danger" @click="submit(true)">
        Do it anyway <KeyHint keys="Mod+Enter" />
      </button>
      <button type="submit" class="primary" :disabled="!command || !!forecast?.refusal">
        {{ corrects ? 'Correct it' : verb }} <KeyHint keys="Enter" />
      </button>
    </div>
  </form>
</template>

<style scoped>
.form {
  min-height: 0;
}
/* Room for the focus ring inside the scrolling box. */
.fields {
  margin: -3px;
  padding: 3px;
}
</style>
