<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useHealers } from './healers'
import { isNight, useRestForm, watchesIn } from './rest-form'
import { useOverview, type CommandOf } from './view'
import { runAction } from '../keyboard/actions'
import KeyHint from '../ui/KeyHint.vue'

const USUAL = ['1 hour', '2 hours', '4 hours', '8 hours', '1 day']

const { preset } = defineProps<{ preset?: CommandOf<'rest' | 'resume-rest'> }>()
const campaign = useCampaign()
const { broken } = useOverview().value.camp
const healers = useHealers()
const form = useRestForm(preset)
const { fields } = form
const companions = computed(() => campaign.present.filter(({ kind, extra }) => kind === 'npc' && !extra))
const keepers = computed(() => [
  ...campaign.party.filter(({ id }) => !fields.sitOut.includes(id)),
  ...companions.value.filter(({ id }) => fields.joinedBy.includes(id) || fields.watchOf[id]),
])

function watchOptions(none: string, from: number, to: number): { value: number; label: string }[] {
  const numbers = Array.from({ length: to - from + 1 }, (_, place) => from + place)
  return [{ value: 0, label: none }, ...numbers.map((value) => ({ value, label: `Watch ${value}` }))]
}
const watches = computed(() =>
  fields.resumes ? (broken?.watches ?? 0) : isNight(fields.duration) ? watchesIn(fields).length : 0,
)
</script>

<template>
  <AppDialog title="Rest" :width="720">
    <ActionForm
      :form="form"
      :verb="fields.resumes ? 'Rest on' : 'Rest'"
      hint="Type how long, such as 3 hours."
    >
      <CheckField
        v-if="broken"
        v-model="fields.resumes"
        :label="`Go on with the broken rest: ${broken.left} to go`"
      />
      <template v-if="!fields.resumes">
        <div class="row wrap">
          <TextField v-model="fields.duration" label="How long" grow />
          <button
            v-for="usual in USUAL"
            :key="usual"
            type="button"
            class="compact"
            @click="fields.duration = usual"
          >
            {{ usual }}
          </button>
        </div>
        <CreaturePicker v-model="fields.sitOut" label="Not resting" :creatures="campaign.party" />
        <CreaturePicker
          v-if="companions.length > 0"
          v-model="fields.joinedBy"
          label="Also resting"
          :creatures="companions"
        />
        <CheckField v-if="isNight(fields.duration)" v-model="fields.watched" label="Keep watches" />
        <div
          v-if="fields.watched && isNight(fields.duration)"
          class="watches"
          role="group"
          aria-label="Watches"
        >
          <SelectField
            v-for="{ id, name } in keepers"
            :key="id"
            :model-value="fields.watchOf[id] ?? 0"
            :label="name"
            above
            :options="watchOptions('Sleeps through', 1, Math.min(12, keepers.length))"
            @update:model-value="fields.watchOf[id] = $event"
          />
        </div>
      </template>
      <div class="row wrap">
        <SelectField
          v-if="!fields.resumes"
          v-model="fields.carer"
          label="Carer"
          :options="[{ value: '', label: 'Nobody' }, ...healers]"
        />
        <SelectField
          v-if="watches > 0"
          v-model="fields.encounterIn"
          label="Encounter in"
          :options="watchOptions('None', fields.resumes ? (broken?.watch ?? 1) : 1, watches)"
        />
        <TextField
          v-else
          v-model="fields.encounterAfter"
          label="Encounter after"
          size="9"
          placeholder="none"
        />
      </div>
      <template #footer>
        <button type="button" class="quiet" @click="runAction('recovery')">
          How long until fit? <KeyHint keys="Shift+R" />
        </button>
      </template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.watches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
  align-items: end;
  gap: var(--gap-2);
  font-size: var(--small);
}
</style>
