<script setup lang="ts">
import { computed, watch } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import SelectField from '../ui/SelectField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import { useOverview, type CommandOf } from './types'

const { preset } = defineProps<{ preset: CommandOf<'trigger-spell'> }>()
const campaign = useCampaign()
const { dormant } = useOverview().value
const options = dormant.map(({ id, label, caster, until }) => ({
  value: id,
  label: [label, campaign.byId.get(caster ?? '')?.name, until].filter(Boolean).join(' · '),
}))

function laidFor(effect: string): string[] {
  return dormant.find(({ id }) => id === effect)?.targets.filter((id) => campaign.byId.has(id)) ?? []
}

const form = useActionForm({
  fields: {
    effect: preset.effect,
    targets: preset.targets?.length ? [...preset.targets] : laidFor(preset.effect),
  },
  command: ({ effect, targets }) => ({ type: 'trigger-spell', effect, targets }),
})
const { fields } = form
const guessed = computed(() => String(fields.targets) === String(laidFor(fields.effect)))
watch(
  () => fields.effect,
  (effect) => (fields.targets = laidFor(effect)),
)
</script>

<template>
  <AppDialog title="Trigger a dormant spell" :width="760">
    <ActionForm :form="form" verb="Trigger">
      <TargetPicker v-model="fields.targets" label="On" :guessed="guessed" />
      <SelectField v-model="fields.effect" label="Spell" :options="options" />
    </ActionForm>
  </AppDialog>
</template>
