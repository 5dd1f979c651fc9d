<script setup lang="ts">
import { runAction } from '../keyboard/actions'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import type { Caster, CommandOf } from './view'

const { preset } = defineProps<{ preset?: CommandOf<'drink'> }>()
const campaign = useCampaign()
const drinker = campaign.byId.get(preset?.who ?? useLayout().selected ?? '') as Caster | undefined
/** Their own first, then those of their own side. */
const potions = [...new Set([drinker, ...(campaign.present as Caster[])])].flatMap((holder) =>
  holder && (holder.kind === drinker?.kind || holder.id === preset?.from)
    ? holder.detail.potions.map((potion) => ({ ...potion, holder }))
    : [],
)
const asBefore = potions.findIndex(
  ({ name, holder }) => holder.id === (preset?.from ?? preset?.who) && name.startsWith(preset?.spell ?? ''),
)
const form = useActionForm({
  fields: { place: Math.max(0, asBefore) },
  command({ place }) {
    const potion = potions[place]
    if (!potion || !drinker) return null
    const from = potion.holder === drinker ? undefined : potion.holder.id
    return { type: 'drink', who: drinker.id, spell: potion.name, from }
  },
})
</script>

<template>
  <AppDialog :title="`${drinker?.name} drinks a potion`">
    <ActionForm :form="form" verb="Drink" hint="Nobody on their side carries one.">
      <div v-if="potions.length > 0" class="stack" role="radiogroup" aria-label="Potion">
        <label v-for="({ name, count, holder }, place) in potions" :key="place" class="row">
          <input
            v-model="form.fields.place"
            type="radio"
            name="potion"
            :value="place"
            :data-first="place === form.fields.place || undefined"
          />
          <span class="grow">{{ name }}</span>
          <span class="muted figures">{{
            holder === drinker ? `has ${count}` : `${holder.name} has ${count}`
          }}</span>
        </label>
      </div>
      <template #footer>
        <button type="button" class="quiet" @click="runAction('give-potion')">Find or hand over</button>
      </template>
    </ActionForm>
  </AppDialog>
</template>
