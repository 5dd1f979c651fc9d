<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { keysOf, NUMBER_KEYS } from '../keyboard/keys'
import { useCampaign } from '../state/campaign'
import { useTargets } from '../state/targets'
import CreaturePicker from './CreaturePicker.vue'
import { takesTyping } from './focus'
import KeyHint from './KeyHint.vue'

const SIDES = [
  { kind: 'pc', label: 'Party', key: 'P' },
  { kind: 'npc', label: 'Foes', key: 'F' },
] as const

const {
  single,
  showing,
  guessed,
  side: offered,
} = defineProps<{
  label: string
  single?: boolean
  /** The defence to show beside each name: "AC", "Reflex". */
  showing?: string
  /** What it starts with is a guess, which the first key replaces. */
  guessed?: boolean
  /** Only this side is listed at first. The others keep their keys. */
  side?: CreatureView['kind']
}>()
const picked = defineModel<string[]>({ required: true })
const campaign = useCampaign()
const targets = useTargets()
const root = useTemplateRef('root')
const everyone = ref(false)
let guess = guessed
watch(
  () => guessed,
  (again) => (guess = again),
)

const all = computed(() =>
  [...new Set([...targets.living, ...campaign.present])].map((one, place) => {
    const defence = one.defences.find(({ label }) => showing?.startsWith(label))
    const living = place < targets.living.length
    return {
      id: one.id,
      name: one.name,
      key: living ? NUMBER_KEYS[place] : undefined,
      note: defence && `${defence.label} ${defence.value}`,
      // A horde is listed only as far as the keys go.
      usual: living && place < NUMBER_KEYS.length && one.kind === (offered ?? one.kind),
    }
  }),
)
const others = computed(() => all.value.filter(({ usual }) => !usual))
const options = computed(() =>
  all.value.filter(({ id, usual }) => usual || everyone.value || picked.value.includes(id)),
)

function sideOf(kind: CreatureView['kind']): string[] {
  return targets.living.filter((one) => one.kind === kind).map(({ id }) => id)
}

/** Adds them, or takes them away if they are all picked. */
function toggle(ids: string[]): void {
  const before = single || guess ? [] : picked.value
  const rest = before.filter((id) => !ids.includes(id))
  picked.value = ids.every((id) => before.includes(id)) ? rest : [...rest, ...ids]
  guess = false
}

// The keys work anywhere in the form where they would not be typed.
useEventListener(
  () => root.value?.$el.closest('form'),
  'keydown',
  (event: KeyboardEvent) => {
    if (takesTyping(event.target)) return
    const keys = keysOf(event)
    const one = all.value.find(({ key }) => key && keys.includes(key))
    const side = single ? undefined : SIDES.find(({ key }) => keys.includes(key))
    if (!one && !side && !keys.some((key) => NUMBER_KEYS.includes(key))) return
    event.preventDefault()
    if (one) toggle([one.id])
    else if (side) toggle(sideOf(side.kind))
  },
)
</script>

<template>
  <CreaturePicker ref="root" v-model="picked" :label :single :creatures="options" @change="guess = false">
    <template v-if="!single" #first>
      <button
        v-for="side in SIDES.filter(({ kind }) => sideOf(kind).length > 0)"
        :key="side.kind"
        type="button"
        class="compact"
        tabindex="-1"
        :aria-keyshortcuts="side.key"
        @mousedown.prevent
        @click="toggle(sideOf(side.kind))"
      >
        {{ side.label }} <KeyHint :keys="side.key" />
      </button>
    </template>
    <button
      v-if="others.length > 0"
      type="button"
      class="quiet compact"
      title="Everyone else, the fallen too"
      :aria-pressed="everyone"
      @click="everyone = !everyone"
    >
      {{ others.length }} more
    </button>
    <span v-else hidden />
  </CreaturePicker>
</template>
