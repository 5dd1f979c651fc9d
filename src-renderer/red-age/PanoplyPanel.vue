<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import InvestDialog from './InvestDialog.vue'
import { useOverview, type Caster, type CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'add-instrument'> }>()
const campaign = useCampaign()
const layout = useLayout()
const overview = useOverview()

const kind = ref(preset?.kind ?? 'Implement')
const name = ref(preset?.name ?? '')
const benefit = ref(preset?.benefit ?? '')
const attuned = ref(preset?.attuned ?? false)
const types = computed(() =>
  overview.value.instrumentTypes.map(({ type, traditions }) => ({
    value: type,
    label: traditions ? `${type} (${traditions})` : type,
  })),
)

function set(instrument: string, to: { inUse: boolean } | { present: boolean }): void {
  void campaign.act({ type: 'set-instrument', who: creature.id, instrument, ...to })
}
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
        <tr v-for="(one, index) in creature.detail.instruments" :key="index">
          <th scope="row">
            {{ one.label }} <span class="small muted">{{ one.benefit }}</span>
          </th>
          <td>
            <span class="chip" :class="{ good: !one.idle }">{{ one.idle ?? 'in use' }}</span>
            <span v-if="one.invested" class="chip accent">{{ one.invested }} Mana invested</span>
          </td>
          <td class="actions">
            <button
              v-if="one.type === 'Talisman'"
              type="button"
              class="quiet compact"
              :aria-label="`Invest in ${one.label}`"
              @click="layout.openDialog(InvestDialog, { creature, instrument: one })"
            >
              Invest
            </button>
            <button
              v-if="one.place"
              type="button"
              class="quiet compact"
              :aria-label="`${one.present ? 'Leave' : 'Arrive at'} ${one.label}`"
              @click="set(one.label, { present: !one.present })"
            >
              {{ one.present ? 'Leave' : 'Arrive' }}
            </button>
            <button
              v-if="one.type !== 'Sacrament'"
              type="button"
              class="quiet compact"
              :aria-label="`${one.inUse ? 'Put away' : 'Take up'} ${one.label}`"
              @click="set(one.label, { inUse: !one.inUse })"
            >
              {{ one.inUse ? 'Put away' : 'Take up' }}
            </button>
            <button
              type="button"
              class="quiet compact"
              :aria-label="`${one.invested ? 'Destroy' : 'Remove'} ${one.label}`"
              @click="campaign.act({ type: 'remove-instrument', who: creature.id, instrument: one.label })"
            >
              {{ one.invested ? 'Destroy' : 'Remove' }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">No Instruments yet, so only cantrips are safe.</p>
    <template #footer><CheckField v-model="attuned" class="small" label="Already attuned" /></template>
  </ActionForm>
</template>

<style scoped src="./lists.css" />
