<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import type { CommandOf } from './view'

const campaign = useCampaign()
const people = computed(() => campaign.present.map(({ id, name }) => ({ value: id, label: name })))
const who = ref(useLayout().selected ?? people.value[0]?.value ?? '')
const from = ref('')
const doses = ref<number | undefined>(1)
const raw = ref(false)
const command = computed((): CommandOf<'give-fos'> | null =>
  doses.value === undefined || !who.value
    ? null
    : { type: 'give-fos', who: who.value, from: from.value || undefined, doses: doses.value, raw: raw.value },
)
</script>

<template>
  <AppDialog title="Find, buy or hand over fos" :width="620">
    <ActionForm :command="command" verb="Give" diceless hint="Type how many doses, and pick who gets them.">
      <div class="row">
        <NumberField v-model="doses" label="How many" min="1" />
        <CheckField v-model="raw" label="Raw roots, not doses" />
      </div>
      <div class="people">
        <SelectField
          v-model="from"
          label="From"
          above
          :options="[{ value: '', label: 'Found or bought' }, ...people]"
        />
        <SelectField v-model="who" label="To" above :options="people" />
      </div>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap-2);
}
</style>
