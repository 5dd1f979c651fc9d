<script setup lang="ts">
import { computed } from 'vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import type { Caster, CommandOf } from './view'

const { preset } = defineProps<{ preset?: CommandOf<'give-potion'> }>()
const campaign = useCampaign()
const selected = useLayout().selected ?? ''
const potionsOf = (who: string): string[] =>
  (campaign.byId.get(who) as Caster | undefined)?.detail.potions.map(({ name }) => name) ?? []
const holders = campaign.view.creatures
  .filter(({ id }) => potionsOf(id).length > 0)
  .map(({ id, name }) => ({ value: id, label: name }))
const gives = potionsOf(selected).length > 0
const other = campaign.party.find(({ id }) => id !== selected)?.id ?? ''
const picked = (from: string, spell: string): string =>
  potionsOf(from).find((name) => name.startsWith(spell)) ?? potionsOf(from)[0] ?? ''

const form = useActionForm({
  fields: {
    from: preset ? (preset.from ?? '') : gives ? selected : '',
    who: preset ? (preset.who ?? '') : gives ? other : selected,
    spell: preset?.spell ?? '',
    count: (preset?.count ?? 1) as number | undefined,
    casterLevel: preset?.casterLevel,
  },
  command({ from, who, count, casterLevel, ...typed }) {
    const spell = from ? picked(from, typed.spell) : typed.spell.trim()
    return spell
      ? { type: 'give-potion', from: from || undefined, who: who || undefined, spell, count, casterLevel }
      : null
  },
})
const carried = computed(() => potionsOf(form.fields.from).map((value) => ({ value, label: value })))
</script>

<template>
  <AppDialog title="Find, buy or hand over a potion" :width="620">
    <ActionForm :form="form" verb="Give" diceless hint="Type the potion’s spell.">
      <div class="row wrap">
        <SelectField
          v-model="form.fields.from"
          label="From"
          :options="[{ value: '', label: 'Found or bought' }, ...holders]"
        />
        <SelectField
          v-model="form.fields.who"
          label="To"
          :options="[...campaign.people, { value: '', label: 'Sold or lost' }]"
        />
      </div>
      <div class="row wrap">
        <SelectField
          v-if="form.fields.from"
          :model-value="picked(form.fields.from, form.fields.spell)"
          label="Potion"
          :options="carried"
          @update:model-value="form.fields.spell = $event"
        />
        <template v-else>
          <TextField v-model="form.fields.spell" label="Spell" grow data-first />
          <NumberField v-model="form.fields.casterLevel" label="Caster level" min="1" placeholder="least" />
        </template>
        <NumberField v-model="form.fields.count" label="How many" min="1" />
      </div>
    </ActionForm>
  </AppDialog>
</template>
