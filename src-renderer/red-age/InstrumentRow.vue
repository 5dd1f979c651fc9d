<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import BenefitDialog from './BenefitDialog.vue'
import InvestDialog from './InvestDialog.vue'
import type { Caster } from './types'

const props = defineProps<{ creature: Caster; instrument: Caster['detail']['instruments'][number] }>()
const campaign = useCampaign()
const layout = useLayout()

const actions = computed(() => {
  const { type, label, place, present, inUse, attuned, invested } = props.instrument
  const named = { who: props.creature.id, instrument: label }
  const set = (to: object) => (): unknown => campaign.act({ type: 'set-instrument', ...named, ...to })
  const carried = type !== 'Sacrament' && !(type === 'Transfiguration' && inUse)
  return [
    !attuned && { verb: 'Attune now', run: set({ attuned: true }) },
    type === 'Talisman' && { verb: 'Invest', run: () => layout.openDialog(InvestDialog, { ...props }) },
    place && { verb: present ? 'Leave' : 'Arrive', run: set({ present: !present }) },
    carried && { verb: inUse ? 'Put away' : 'Take up', run: set({ inUse: !inUse }) },
    { verb: 'Benefit', run: () => layout.openDialog(BenefitDialog, { ...props }) },
    {
      verb: invested ? 'Destroy' : 'Remove',
      run: () => campaign.act({ type: 'remove-instrument', ...named }),
    },
  ].flatMap((action) => action || [])
})
</script>

<template>
  <tr>
    <th scope="row">
      {{ instrument.label }} <span class="small muted">{{ instrument.benefit }}</span>
    </th>
    <td>
      <span class="chip" :class="{ good: !instrument.idle }">{{ instrument.idle ?? 'in use' }}</span>
      <span v-if="instrument.invested" class="chip accent">{{ instrument.invested }} Mana invested</span>
    </td>
    <td class="actions">
      <button
        v-for="{ verb, run } in actions"
        :key="verb"
        type="button"
        class="quiet compact"
        :aria-label="`${verb}: ${instrument.label}`"
        @click="run"
      >
        {{ verb }}
      </button>
    </td>
  </tr>
</template>

<style scoped src="./lists.css" />
