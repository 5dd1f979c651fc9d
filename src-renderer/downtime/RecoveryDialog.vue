<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import SelectField from '../ui/SelectField.vue'
import RecoveryTable from './RecoveryTable.vue'

const LONGEST_WAIT = 5_000

const { preset } = defineProps<{ preset?: CommandOf<'rest-until-fit'> }>()
const campaign = useCampaign()
const layout = useLayout()
const given: { carer?: string; extended?: boolean } = preset ?? {}
const fields = reactive({
  regimen: Number(given.carer !== undefined || given.extended === false),
  carer: given.carer ?? '',
  joinedBy: [...(preset?.joinedBy ?? [])],
  ignoring: [...(preset?.ignoring ?? [])],
  secrets: preset?.secrets ?? false,
})
const companions = computed(() => campaign.present.filter(({ kind, extra }) => kind === 'npc' && !extra))
const company = computed(() => ({
  sitOut: preset?.sitOut ?? [],
  joinedBy: [...fields.joinedBy],
  ignoring: [...fields.ignoring],
  secrets: fields.secrets,
}))
const recovery = useQuery('recovery', () => ({ ...company.value, carer: fields.carer || undefined }))
const form = useActionForm({
  fields,
  blind: true,
  settled: () => until(recovery).toBeTruthy({ timeout: LONGEST_WAIT }),
  command({ regimen }) {
    const { regimens = [], characters = [] } = recovery.value ?? {}
    const ailing = characters.some(({ fit }) => fit[regimen])
    return ailing ? { type: 'rest-until-fit', ...company.value, ...regimens[regimen]?.args } : null
  },
  done: () => layout.show('play'),
})
</script>

<template>
  <AppDialog title="Recovery forecast" :width="900">
    <ActionForm :form="form" verb="Rest until fit">
      <template v-if="recovery">
        <p v-for="warning in recovery.warnings" :key="warning" class="bad">{{ warning }}</p>
        <RecoveryTable
          v-model:regimen="fields.regimen"
          v-model:ignoring="fields.ignoring"
          :recovery="recovery"
        />
      </template>
      <CreaturePicker
        v-if="companions.length > 0"
        v-model="fields.joinedBy"
        label="Also resting"
        :creatures="companions"
      />
      <template #footer>
        <SelectField
          v-if="recovery?.regimens.some(({ odds }) => odds)"
          v-model="fields.carer"
          class="small"
          label="Carer"
          :options="[{ value: '', label: 'The best at Heal' }, ...campaign.people]"
        />
        <CheckField
          v-if="recovery?.hasSecrets"
          v-model="fields.secrets"
          class="small warn"
          label="Count what is secret"
        />
      </template>
    </ActionForm>
  </AppDialog>
</template>
