<script setup lang="ts">
import { ref } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { CASTING_TIMES, DURATIONS, HOLDS, knownSpell, spellArguments, spellDraft } from './drafts'
import type { Caster } from './types'

const { creature, name = '' } = defineProps<{ creature: Caster; name?: string }>()
const typed = ref(name)
const spell = ref(spellDraft(knownSpell(creature, name)))
</script>

<template>
  <AppDialog :title="`${creature.name}: ${name || 'a new spell'}`">
    <ActionForm
      :command="
        typed.trim() ? { type: 'set-spell', who: creature.id, spell: typed, ...spellArguments(spell) } : null
      "
      verb="Keep"
      simple
    >
      <div class="row">
        <TextField v-if="!name" v-model="typed" label="Name" grow />
        <NumberField v-model="spell.power" label="Power" min="0" />
        <CheckField v-model="spell.subtle" label="Subtle" />
      </div>
      <div class="row wrap">
        <TextField v-model="spell.castingTime" label="Casting time" size="10" :suggestions="CASTING_TIMES" />
        <NumberField v-model="spell.focus" label="Focus cost" min="0" />
      </div>
      <div class="row wrap">
        <SelectField v-model="spell.hold" label="Held" :options="HOLDS" />
        <TextField
          v-model="spell.lasts"
          label="Lasts"
          size="12"
          placeholder="instant"
          :suggestions="DURATIONS"
        />
      </div>
    </ActionForm>
  </AppDialog>
</template>
