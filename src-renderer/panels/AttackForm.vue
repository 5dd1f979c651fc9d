<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed, useId } from 'vue'
import { useCampaign } from '../state/campaign'
import { kits } from '../state/kit'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import TextField from '../ui/TextField.vue'
import AdvantageField from './AdvantageField.vue'
import AttackSwitches from './AttackSwitches.vue'
import { switchesFor, useAttackForm } from './attack-form'
import type { CommandOf } from '../state/commands'

const { creature, preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'attack'> }>()
const form = useAttackForm(() => creature, preset)
const { fields } = form
const group = useId()
const campaign = useCampaign()
const kit = kits[campaign.view.rules]
const switches = computed(() => switchesFor(creature, fields.routine))
const resists = computed(() =>
  campaign.byId
    .get(fields.targets[0] ?? '')
    ?.combat?.defences.some(({ label }) => ['DR', 'Regeneration'].includes(label)),
)
</script>

<template>
  <ActionForm :form="form" verb="Attack" hint="Pick a target.">
    <div class="row wrap routines" role="radiogroup" aria-label="Attack">
      <label v-for="{ label } in creature.combat?.routines" :key="label" class="row routine">
        <input
          v-model="fields.routine"
          type="radio"
          :name="group"
          :value="label"
          :data-first="label === fields.routine || undefined"
        />
        {{ label }}
      </label>
    </div>
    <AttackSwitches v-if="switches.length > 0" v-model="fields.using" :switches />
    <TargetPicker
      v-model="fields.targets"
      label="At"
      single
      :showing="kit.defence"
      :side="creature.kind === 'pc' ? 'npc' : 'pc'"
    />
    <template #footer>
      <AdvantageField v-if="kit.advantage" v-model="fields.advantage" class="small" />
      <NumberField v-model="fields.bonus" class="small" label="Bonus" placeholder="0" />
      <NumberField
        v-if="creature.combat?.switches"
        v-model="fields.damageBonus"
        class="small"
        label="To damage"
        placeholder="0"
      />
      <TextField
        v-if="resists || fields.overcomes"
        v-model="fields.overcomes"
        class="small"
        label="Counts as"
        size="6"
        placeholder="silver"
      />
    </template>
  </ActionForm>
</template>

<style scoped>
.routines {
  gap: 2px var(--gap-3);
}
.routine {
  gap: 6px;
  cursor: pointer;
}
.routine:has(:checked) {
  color: var(--accent);
}
</style>
