<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { computed } from 'vue'
import DefenceLine from '../play/DefenceLine.vue'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { kits } from '../state/kit'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import SelectField from '../ui/SelectField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import TextField from '../ui/TextField.vue'
import { useDamageForm } from './damage-form'
import DamageTypeField from './DamageTypeField.vue'

const WEAPONS = ['weapon', 'bludgeoning', 'piercing', 'slashing']

const { creature, preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'damage' | 'heal'> }>()
const campaign = useCampaign()
const form = useDamageForm(creature, preset)
const { fields } = form
const hit = computed(() => campaign.present.filter(({ id }) => fields.targets.includes(id)))
</script>

<template>
  <ActionForm :form="form" :verb="fields.heals ? 'Heal' : 'Deal damage'">
    <div class="row">
      <TextField v-model="fields.amount" label="Amount" size="18" placeholder="13, 7d6/2, 12+4 fire" />
      <DefenceLine v-if="!fields.heals && hit.length === 1 && hit[0]" :creature="hit[0]" whole named />
    </div>
    <TargetPicker
      v-model="fields.targets"
      label="To"
      :showing="fields.heals ? undefined : 'AC'"
      :guessed="!form.revisiting"
      :side="
        creature.kind === 'npc' && creature.id === campaign.running?.turn && !fields.heals ? 'pc' : undefined
      "
    />
    <CreaturePicker
      v-if="!fields.heals && hit.length > 1"
      v-model="fields.half"
      label="Half to"
      :creatures="hit"
    />
    <div class="row wrap small">
      <CheckField v-model="fields.heals" label="Healing" />
      <CheckField v-if="fields.heals" v-model="fields.magical" label="Magical" />
      <template v-else>
        <template v-if="creature.combat">
          <DamageTypeField v-model="fields.damageType" />
          <TextField
            v-if="WEAPONS.includes(fields.damageType)"
            v-model="fields.overcomes"
            label="Counts as"
            size="12"
            placeholder="magic, silver"
          />
          <CheckField
            v-if="kits[campaign.view.rules].nonlethal"
            v-model="fields.nonlethal"
            label="Nonlethal"
          />
        </template>
        <SelectField
          v-model="fields.by"
          label="By"
          :options="[{ value: '', label: 'Nobody' }, ...campaign.people]"
        />
      </template>
    </div>
  </ActionForm>
</template>
