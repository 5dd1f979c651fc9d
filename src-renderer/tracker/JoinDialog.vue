<script setup lang="ts">
import type { FightView } from '@api/views'
import { onMounted } from 'vue'
import LibraryTrouble from '../library/LibraryTrouble.vue'
import SearchList from '../library/SearchList.vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import { useJoinForm, type JoinPreset } from './join-form'
import PastedCreatures from './PastedCreatures.vue'

const { fight, preset } = defineProps<{ fight: FightView; preset?: JoinPreset }>()
const campaign = useCampaign()
const { form, npcs, hasHitDice, onPaste, onEnter } = useJoinForm(fight, preset)
const { fields } = form
const outside = campaign.view.creatures.filter(
  ({ id, status }) =>
    fields.targets.includes(id) ||
    (status === 'active' && !fight.order.some(({ creature }) => creature === id)),
)

// Coming from the Library, the creature is settled and only the count is left to type.
onMounted(() => {
  const field = document.activeElement
  if (preset && field instanceof HTMLInputElement && field.type === 'text')
    field.setSelectionRange(0, npcs.text.search(/\D/))
})
</script>

<template>
  <AppDialog :title="`Add to ${fight.name}`" :width="640" @paste="onPaste" @keydown.enter.capture="onEnter">
    <ActionForm :form="form" verb="Add">
      <fieldset class="stack new" :disabled="fields.targets.length > 0">
        <template v-if="fields.pasted.length > 0">
          <PastedCreatures v-model="fields.pasted" :warnings="fields.warnings" />
          <CheckField
            v-if="!form.revisiting"
            v-model="fields.keep"
            label="Save to the library too, in place of any with the same name"
          />
        </template>
        <SearchList
          v-else
          v-model="npcs.text"
          v-model:at="npcs.at"
          label="New NPCs"
          :placeholder="
            hasHitDice
              ? '6 gho, or 4 × Bandit hp 11 ac 17, or paste stat blocks'
              : '6 Reaver hp 15 def 14 axe +5 (1d8+2), or a name from the library'
          "
          :options="npcs.choices"
        />
        <LibraryTrouble v-if="npcs.trouble" />
        <div class="row wrap options">
          <CheckField v-model="fields.grouped" label="One initiative for the group" />
          <CheckField v-if="hasHitDice" v-model="fields.rolled" label="Roll their Hit Dice" />
          <CheckField v-model="fields.hidden" label="Hidden from players" />
        </div>
        <div class="row wrap options">
          <NumberField v-model="fields.maxHp" label="Hit points" />
          <NumberField v-model="fields.modifier" label="Initiative modifier" />
        </div>
      </fieldset>
      <CreaturePicker
        v-if="outside.length > 0"
        v-model="fields.targets"
        label="Or bring in"
        :creatures="outside"
      />
      <template #footer
        ><NumberField v-model="fields.initiative" label="Rolled initiative" placeholder="roll"
      /></template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.new {
  --list-height: min(30vh, 225px);
}
.options {
  column-gap: var(--gap-4);
}
</style>
