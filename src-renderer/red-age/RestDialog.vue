<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import RestMending, { type Mending } from './RestMending.vue'
import { REST_NAMES, useOverview, usePresent, type CommandOf, type RestKind } from './types'

const campaign = useCampaign()
const layout = useLayout()
const overview = useOverview()
const present = usePresent()

const kind = ref<RestKind>('short')
const picked = ref(campaign.party.map(({ id }) => id))
const keep = ref<string[]>([])
const mending = ref<Record<string, Mending>>({})

const candidates = computed(() => present.value.filter(({ extra }) => !extra))
const resting = computed(() => candidates.value.filter(({ id }) => picked.value.includes(id)))
const held = computed(() =>
  kind.value === 'short'
    ? []
    : resting.value.flatMap(({ name, detail }) =>
        detail.held
          .filter(({ hold }) => hold !== 'none')
          .map(({ id, label }) => ({ id, name: `${label} (${name})` })),
      ),
)
const command = computed((): CommandOf<'rest'> => ({
  type: 'rest',
  kind: kind.value,
  sitOut: campaign.party.filter(({ id }) => !picked.value.includes(id)).map(({ id }) => id),
  joinedBy: resting.value.filter((one) => one.kind === 'npc').map(({ id }) => id),
  keep: keep.value.filter((id) => held.value.some((spell) => spell.id === id)),
  recover: resting.value.flatMap(({ id }) => (mending.value[id] ? { who: id, ...mending.value[id] } : [])),
}))
</script>

<template>
  <AppDialog title="Rest" :width="860">
    <ActionForm
      :command="command"
      :verb="`Take ${kind === 'extended' ? 'an' : 'a'} ${REST_NAMES[kind]}`"
      @done="layout.show('play')"
    >
      <div class="row" role="radiogroup" aria-label="Kind of rest">
        <label v-for="rest in overview.rests" :key="rest.kind" class="row grow kind">
          <input v-model="kind" type="radio" name="rest" :value="rest.kind" />
          {{ REST_NAMES[rest.kind] }} <span class="small muted">{{ rest.length }}</span>
        </label>
      </div>
      <CreaturePicker v-model="picked" label="Resting" :creatures="candidates" />
      <CreaturePicker v-if="held.length > 0" v-model="keep" label="Keep through sleep" :creatures="held" />
      <RestMending v-model="mending" :resting="resting" />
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
