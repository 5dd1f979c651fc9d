<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import RestMending, { type Mending } from './RestMending.vue'
import { REST_NAMES, useOverview, usePresent, type CommandOf } from './types'
import { runAction } from '../keyboard/actions'
import KeyHint from '../ui/KeyHint.vue'

const { preset } = defineProps<{ preset?: CommandOf<'rest'> }>()
const campaign = useCampaign()
const layout = useLayout()
const overview = useOverview()
const present = usePresent()

const fields = reactive({
  kind: preset?.kind ?? 'short',
  picked: [
    ...campaign.party.map(({ id }) => id).filter((id) => !preset?.sitOut?.includes(id)),
    ...(preset?.joinedBy ?? []),
  ],
  keep: [...(preset?.keep ?? [])],
  typed: Boolean(preset?.recover?.length),
  mending: Object.fromEntries(
    (preset?.recover ?? []).map(({ who, ...amounts }): [string, Mending] => [who, amounts]),
  ),
})

const candidates = computed(() => present.value.filter(({ extra }) => !extra))
const resting = computed(() => candidates.value.filter(({ id }) => fields.picked.includes(id)))
const sleeping = computed(() => overview.value.rests.some(({ kind, sleep }) => sleep && kind === fields.kind))
const held = computed(() =>
  (sleeping.value ? resting.value : []).flatMap(({ name, detail }) =>
    detail.held
      .filter(({ endsInSleep }) => endsInSleep)
      .map(({ id, label }) => ({ id, name: `${label} (${name})` })),
  ),
)

const form = useActionForm({
  fields,
  command: ({ kind, picked, keep, typed, mending }): CommandOf<'rest'> => ({
    type: 'rest',
    kind,
    sitOut: campaign.party.filter(({ id }) => !picked.includes(id)).map(({ id }) => id),
    joinedBy: resting.value.filter((one) => one.kind === 'npc').map(({ id }) => id),
    keep: keep.filter((id) => held.value.some((spell) => spell.id === id)),
    recover: resting.value.flatMap(({ id }) =>
      (typed || overview.value.typedRecovery) && mending[id] ? { who: id, ...mending[id] } : [],
    ),
  }),
  done: () => layout.show('play'),
})
</script>

<template>
  <AppDialog title="Rest" :width="860">
    <ActionForm
      :form="form"
      :verb="`Take ${fields.kind === 'extended' ? 'an' : 'a'} ${REST_NAMES[fields.kind]}`"
    >
      <div class="row" role="radiogroup" aria-label="Kind of rest">
        <label v-for="rest in overview.rests" :key="rest.kind" class="row grow kind">
          <input v-model="fields.kind" type="radio" name="rest" :value="rest.kind" />
          {{ REST_NAMES[rest.kind] }} <span class="small muted">{{ rest.length }}</span>
        </label>
      </div>
      <CreaturePicker v-model="fields.picked" label="Resting" :creatures="candidates" />
      <CreaturePicker
        v-if="held.length > 0"
        v-model="fields.keep"
        label="Keep through sleep"
        :creatures="held"
      />
      <CheckField
        v-if="!overview.typedRecovery"
        v-model="fields.typed"
        label="Type what it mends for someone, in place of the campaign’s rates"
      />
      <RestMending
        v-if="fields.typed || overview.typedRecovery"
        v-model="fields.mending"
        :resting="resting"
      />
      <template #footer>
        <button type="button" class="quiet" @click="runAction('recovery')">
          How long until fit? <KeyHint keys="Shift+R" />
        </button>
      </template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.kind {
  padding: var(--gap-2) var(--gap-3);
  border-radius: var(--radius);
  background: var(--raised);
  cursor: pointer;
}
.kind:has(:checked) {
  background: var(--accent-wash);
}
</style>
