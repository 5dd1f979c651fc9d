<script setup lang="ts">
import { computed } from 'vue'
import ShowOdds from '../spells/ShowOdds.vue'
import SpellAim from '../spells/SpellAim.vue'
import SpellField from '../spells/SpellField.vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import OptionTabs from '../ui/OptionTabs.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useCastForm } from './cast-form'
import { editSpell } from './edit-spell'
import { CASTING_TIMES, DURATIONS, HOLDS } from './spell-fields'
import CastOptionButtons from './CastOptionButtons.vue'
import TriggerFields from './TriggerFields.vue'
import type { Caster, CommandOf } from './types'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'cast'> }>()
const campaign = useCampaign()
const { form, spell, parts } = useCastForm(() => creature, preset)
const { fields } = form
const entry = computed(() => spell.offer?.entry)

const drawers = computed(() => [
  {
    label: 'Details',
    set:
      parts.subtle ||
      parts.castingTime !== 'action' ||
      Boolean(parts.focus) ||
      fields.declare ||
      fields.dc !== undefined,
  },
  ...(spell.offer?.aimedAt ? [] : [{ label: 'Targets', set: spell.targets.length > 0 }]),
  {
    label: 'Trigger',
    set: Boolean(entry.value?.trigger || fields.trigger || fields.endsWhen || fields.senses.length),
  },
])
</script>

<template>
  <ActionForm
    :form="form"
    verb="Cast"
    hint="Name a spell and give its Power. It is remembered for next time."
  >
    <SpellField :spell="spell">
      <!-- A Power that is typed over its equal counts as typed too. -->
      <NumberField
        v-model="parts.power"
        label="Power"
        min="0"
        @input="fields.details.power ??= parts.power"
      />
      <template v-if="!entry">
        <SelectField v-model="parts.hold" label="Held" :options="HOLDS" />
        <TextField
          v-model="parts.lasts"
          label="Lasts"
          size="9"
          placeholder="instant"
          :suggestions="DURATIONS"
        />
      </template>
    </SpellField>
    <SpellAim :spell="spell" :unfolded="fields.drawer === 'Targets'" />
    <OptionTabs v-model="fields.drawer" :options="drawers"
      ><CastOptionButtons
        v-model="fields.options"
        :creature="creature"
        :spell="spell.offer?.name ?? ''"
        :command="form.command"
    /></OptionTabs>
    <div v-if="fields.drawer === 'Details'" class="row wrap">
      <TextField v-model="parts.castingTime" label="Casting time" size="10" :suggestions="CASTING_TIMES" />
      <NumberField v-model="parts.focus" label="Focus cost" min="0" />
      <CheckField v-model="parts.subtle" label="Subtle" />
      <template v-if="entry">
        <SelectField v-model="parts.hold" label="Held" :options="HOLDS" />
        <TextField v-model="parts.lasts" label="Lasts" size="10" placeholder="as the spell" />
        <NumberField v-if="entry.save" v-model="fields.dc" label="Save DC" min="0" placeholder="auto" />
      </template>
      <button
        v-if="spell.offer?.name"
        type="button"
        class="compact"
        @click="editSpell(creature, spell.offer.name)"
      >
        {{ entry ? 'Edit the spell' : 'Give it outcomes' }}
      </button>
      <CheckField v-model="fields.declare" label="Wait for a counterspell" />
      <CheckField
        v-if="!campaign.running"
        v-model="fields.wait"
        label="Move the clock through a long casting"
      />
    </div>
    <TriggerFields
      v-else-if="fields.drawer === 'Trigger'"
      v-model:trigger="fields.trigger"
      v-model:ends-when="fields.endsWhen"
      v-model:senses="fields.senses"
      :creature="creature"
      :usual="entry?.trigger"
    />
    <template v-if="creature.kind === 'pc'" #footer><ShowOdds :form="form" /></template>
  </ActionForm>
</template>
