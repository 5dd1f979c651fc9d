<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import InstrumentRow from './InstrumentRow.vue'
import { useOverview, type Caster, type CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'add-instrument'> }>()
const overview = useOverview()

const kind = ref(preset?.kind ?? creature.detail.nextInstrument)
const name = ref(preset?.name ?? '')
const benefit = ref(preset?.benefit ?? '')
const attuned = ref(preset?.attuned ?? false)
const types = computed(() =>
  overview.value.instrumentTypes.map(({ type, traditions }) => ({
    value: type,
    label: traditions ? `${type} (${traditions})` : type,
  })),
)
</script>

<template>
  <ActionForm
    :command="{ type: 'add-instrument', who: creature.id, kind, name, benefit, attuned }"
    verb="Add Instrument"
    simple
    @done="name = benefit = ''"
  >
    <div class="row">
      <SelectField v-model="kind" label="Type" :options="types" />
      <TextField v-model="name" label="Name" grow size="6" />
      <TextField v-model="benefit" label="Benefit" grow size="6" />
    </div>
    <table v-if="creature.detail.instruments.length > 0" class="grid" aria-label="Instruments">
      <thead>
        <tr>
          <th scope="col">Instrument</th>
          <th scope="col">State</th>
          <th scope="col"><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <InstrumentRow
          v-for="(one, index) in creature.detail.instruments"
          :key="index"
          :creature="creature"
          :instrument="one"
        />
      </tbody>
    </table>
    <p v-else class="muted">No Instruments yet, so only cantrips are safe.</p>
    <template #footer><CheckField v-model="attuned" class="small" label="Already attuned" /></template>
  </ActionForm>
</template>

<style scoped src="./lists.css" />
