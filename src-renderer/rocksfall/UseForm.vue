<script setup lang="ts">
import type { Act } from '@api/views'
import { computed } from 'vue'
import { useActionForm } from '../state/action-form'
import { useLayout } from '../state/layout'
import { useTargets } from '../state/targets'
import ActionForm from '../ui/ActionForm.vue'
import KeyHint from '../ui/KeyHint.vue'
import SelectField from '../ui/SelectField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import type { Caster, CommandOf } from './view'

const { creature, preset, act } = defineProps<{ creature: Caster; preset: CommandOf<'use'>; act: Act }>()
const layout = useLayout()
const aims = useTargets()
const choices = computed(() => (act.choices ?? []).map((value) => ({ value, label: value })))

/** An area starts with nobody in it: only the GM knows who stands where. */
function likely(): string[] {
  if (act.aim?.side === 'allies') return act.aim.all ? aims.alliesOf(creature) : [creature.id]
  return act.aim?.single ? aims.likelyTarget(creature) : []
}

const form = useActionForm({
  fields: { targets: preset.targets ?? likely(), choice: preset.choice ?? act.choices?.[0] ?? '' },
  command: ({ targets, choice }) => ({
    type: 'use',
    who: creature.id,
    what: act.label,
    targets,
    choice: choice || undefined,
  }),
  done({ targets }) {
    if (act.aim?.single && act.aim.side === 'foes') aims.remember(creature.id, { targets: [...targets] })
  },
})
const { fields } = form
</script>

<template>
  <ActionForm :form="form" verb="Use">
    <div class="row wrap">
      <h3 class="name" tabindex="-1" data-first>{{ act.label }}</h3>
      <span v-if="act.state" class="small muted">{{ act.state }}</span>
      <SelectField v-if="choices.length > 0" v-model="fields.choice" label="Choice" :options="choices" />
    </div>
    <TargetPicker
      v-if="act.aim || fields.targets.length > 0"
      v-model="fields.targets"
      label="On"
      :single="act.aim?.single"
      :showing="act.save"
      :guessed="!preset.targets"
      :side="(act.aim?.side === 'allies') === (creature.kind === 'pc') ? 'pc' : 'npc'"
    />
    <template #footer>
      <button type="button" class="quiet compact" @click="layout.openPanel('acts')">
        Back <KeyHint keys="Q" />
      </button>
    </template>
  </ActionForm>
</template>

<style scoped>
/* It takes the focus only so that the numbers pick targets and Enter acts. */
.name {
  outline-width: 1px;
}
</style>
