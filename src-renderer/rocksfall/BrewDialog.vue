<script setup lang="ts">
import { computed, reactive } from 'vue'
import { runAction } from '../keyboard/actions'
import { useSpellChoice } from '../spells/spell-choice'
import SpellField from '../spells/SpellField.vue'
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { likelyHerbalist } from './herbalists'
import { useOverview, type Caster, type CommandOf } from './view'

const { preset } = defineProps<{ preset?: CommandOf<'brew'> }>()
const campaign = useCampaign()
const overview = useOverview()
const fields = reactive({
  who: preset?.who ?? likelyHerbalist(),
  level: preset?.level,
  metamagic: [...(preset?.metamagic ?? [])],
})
const brewer = computed(() => campaign.byId.get(fields.who) as Caster)
const spell = useSpellChoice(() => brewer.value, preset)
const choices = computed(() => spell.offer?.choices.map((value) => ({ value, label: value })) ?? [])
const form = useActionForm({
  fields,
  settled: spell.settled,
  command({ who, level, metamagic }) {
    const { spell: name, choice, definition } = spell.arguments
    return name
      ? { type: 'brew', who, spell: name, level, metamagic: [...metamagic], choice, definition }
      : null
  },
})
</script>

<template>
  <AppDialog title="Brew a potion" :width="680">
    <ActionForm :form="form" verb="Roll and brew" hint="Type a few letters of the spell.">
      <SpellField :spell="spell">
        <NumberField
          v-model="fields.level"
          label="Level"
          min="0"
          max="9"
          :placeholder="spell.offer?.entry?.level"
        />
        <SelectField v-model="fields.who" label="By" :options="campaign.people" />
        <span v-if="brewer.detail.fos !== null" class="muted">has {{ brewer.detail.fos }} fos</span>
      </SpellField>
      <SelectField v-if="choices.length > 0" v-model="spell.choice" label="Choice" :options="choices" />
      <div class="row wrap small" role="group" aria-label="Metamagic">
        <label v-for="{ name, cost } in overview.metamagic" :key="name" class="field">
          <input v-model="fields.metamagic" type="checkbox" :value="name" /> {{ name }} +{{ cost }}
        </label>
      </div>
      <template #footer>
        <button type="button" class="quiet" @click="runAction('process-fos')">Process roots</button>
      </template>
    </ActionForm>
  </AppDialog>
</template>
