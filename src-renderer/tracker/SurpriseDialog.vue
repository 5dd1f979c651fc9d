<script setup lang="ts">
import type { FightView } from '@api/views'
import { computed } from 'vue'
import { keysOf } from '../keyboard/keys'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import KeyHint from '../ui/KeyHint.vue'

const { fight, preset } = defineProps<{ fight: FightView; preset?: CommandOf<'start-fight'> }>()
const campaign = useCampaign()
const fighters = fight.order
  .flatMap(({ creature }) => campaign.byId.get(creature) ?? [])
  .toSorted((a, b) => Number(a.kind === 'npc') - Number(b.kind === 'npc'))
  .map(({ id, name, kind }, place) => ({ id, name, kind, key: [...'1234567890'][place] }))
const form = useActionForm({
  simple: true,
  fields: { surprised: preset?.surprised ?? [] },
  command: ({ surprised }) => ({ type: 'start-fight', fight: fight.id, surprised: [...surprised] }),
})
const { fields } = form

const check = campaign.view.lastCheck
const groups = [
  {
    key: 'C',
    label: `Those who failed: ${check?.title}`,
    some: fighters.filter(({ id }) => check?.failed.includes(id)),
  },
  { key: 'P', label: 'Party', some: fighters.filter(({ kind }) => kind === 'pc') },
  { key: 'F', label: 'Foes', some: fighters.filter(({ kind }) => kind === 'npc') },
].filter(({ some }) => some.length > 0)

const outcome = computed(() =>
  [0, fighters.length].includes(fields.surprised.length)
    ? `With ${fields.surprised.length === 0 ? 'nobody' : 'everybody'} surprised, there is no surprise round.`
    : 'The others act in a surprise round. The surprised stay flat-footed until their first turn.',
)

/** Adds them, or takes them away if they are all picked. */
function toggle(some: { id: string }[]): void {
  const ids = some.map(({ id }) => id)
  const rest = fields.surprised.filter((id) => !ids.includes(id))
  fields.surprised = ids.every((id) => fields.surprised.includes(id)) ? rest : [...rest, ...ids]
}

function pressed(event: KeyboardEvent): void {
  const isMeant = ({ key }: { key?: string }): boolean => !!key && keysOf(event).includes(key)
  toggle(groups.find(isMeant)?.some ?? fighters.filter(isMeant))
}
</script>

<template>
  <AppDialog title="Start with a surprise round">
    <ActionForm :form="form" verb="Roll initiative and start" @keydown="pressed">
      <CreaturePicker v-model="fields.surprised" label="Surprised" :creatures="fighters">
        <span hidden />
      </CreaturePicker>
      <div class="row wrap">
        <button
          v-for="{ key, label, some } in groups"
          :key
          type="button"
          class="compact group"
          :aria-keyshortcuts="key"
          @mousedown.prevent
          @click="toggle(some)"
        >
          <span class="clip">{{ label }}</span> <KeyHint :keys="key" />
        </button>
      </div>
      <p class="small muted" role="status">{{ outcome }}</p>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.group {
  max-width: 100%;
}
</style>
