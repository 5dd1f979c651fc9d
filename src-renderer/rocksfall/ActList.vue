<script setup lang="ts">
import type { Acts } from '@api/views'
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { keysOf, NUMBER_KEYS } from '../keyboard/keys'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import { useTargets } from '../state/targets'
import { takesTyping } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'
import { percent } from '../ui/percent'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { openMending } from './ability-actions'
import { pick } from './acts'
import type { Caster } from './view'

const { creature, listed } = defineProps<{ creature: Caster; listed: Acts }>()
const campaign = useCampaign()
const layout = useLayout()
const aims = useTargets()
const root = useTemplateRef('root')
const sought = ref('')

const found = computed(() =>
  listed.acts
    .map((act, place) => ({ act, key: NUMBER_KEYS[place] }))
    .filter(({ act }) => act.label.toLowerCase().includes(sought.value.trim().toLowerCase())),
)
const groups = computed(() => Map.groupBy(found.value, ({ act }) => act.group))
const standing = computed(() => listed.readings.filter(({ standing }) => standing))

const holders = computed(() =>
  (aims.living as Caster[])
    .filter(({ kind, detail }) => kind !== creature.kind && detail.source > 0)
    .map(({ id, name }) => ({ value: id, label: name })),
)
const picked = ref(aims.likelyTarget(creature)[0])
const victim = computed({
  get: () => (holders.value.find(({ value }) => value === picked.value) ?? holders.value[0])?.value ?? '',
  set: (id) => (picked.value = id),
})
const risks = useQuery('act-risks', () => (victim.value ? { who: creature.id, target: victim.value } : null))

function pickFirst(): void {
  const [first] = found.value
  if (first) pick(creature, first.act, openForm)
}

// On its own turn the numbers pick its acts. At other times they select a character, unless the focus is here.
useEventListener(
  'keydown',
  (event) => {
    const here = root.value?.closest('section')?.contains(document.activeElement)
    if (layout.dialog || takesTyping(event.target) || !(here || campaign.running?.turn === creature.id))
      return
    const keys = keysOf(event)
    const act = listed.acts[NUMBER_KEYS.findIndex((key) => keys.includes(key))]
    const finder = keys.includes('/') && root.value?.querySelector('input')
    if (act || finder) event.preventDefault()
    if (act) pick(creature, act, openForm)
    else if (finder) finder.focus()
  },
  { capture: true },
)
</script>

<template>
  <div ref="root" class="stack acts">
    <div class="scroll groups">
      <div v-for="[group, all] in groups" :key="group" class="group" role="group" :aria-label="group">
        <h3 class="small muted">{{ group }}</h3>
        <div class="row wrap line">
          <button
            v-for="{ act, key } in all"
            :key="act.label"
            class="compact"
            :class="{ idle: !act.ready }"
            :aria-keyshortcuts="key"
            :data-first="act === found[0]?.act || undefined"
            @click="pick(creature, act, openForm)"
          >
            <KeyHint v-if="key" :keys="key" />
            {{ act.label }}
            <span v-if="act.figures" class="muted">{{ act.figures }}</span>
            <span v-if="act.state" :class="act.ready ? 'muted' : 'warn'">{{ act.state }}</span>
            <strong v-if="risks?.[act.label]" class="bad">{{ percent(risks[act.label] ?? 0) }}</strong>
          </button>
        </div>
      </div>
      <div v-if="standing.length + listed.constant.length > 0" class="group small">
        <h3 class="small muted">Always</h3>
        <p class="line">
          <span v-for="{ name, text } in standing" :key="name" :title="text">{{ name }}. </span>
          {{ listed.constant.join(', ') }}
        </p>
      </div>
      <p v-if="listed.acts.length === 0" class="muted">
        Its sheet has no attack, special ability or printed spell.
      </p>
    </div>
    <div class="row wrap small">
      <SelectField v-if="victim" v-model="victim" label="% to lose the Source:" :options="holders" />
      <TextField
        v-if="listed.acts.length > 10"
        v-model="sought"
        label="Find"
        size="8"
        placeholder="/"
        @keydown.enter.prevent="pickFirst"
      />
      <span class="grow" />
      <button
        v-if="creature.detail.spellList"
        class="quiet compact"
        @click="campaign.act({ type: 'make-caster', who: creature.id })"
      >
        Make a Rocksfall caster
      </button>
      <button v-if="listed.readings.length > 0" class="quiet compact" @click="openMending(creature)">
        Read or mend <KeyHint keys="Shift+M" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.acts {
  min-height: 0;
}
/* Room for the focus ring inside the scrolling box. */
.groups {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: 3px var(--gap-2);
  margin: -3px;
  padding: 3px;
}
.group {
  display: contents;
}
.groups > p {
  grid-column: 1 / -1;
}
.line {
  gap: 3px;
}
.line button {
  height: auto;
  gap: 5px;
  padding-block: 1px;
  text-align: left;
  white-space: normal;
}
.idle {
  border-style: dashed;
  background: none;
  color: var(--muted);
}
</style>
