<script setup lang="ts">
import { useActionForm } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { likelyHerbalist } from './herbalists'
import type { Caster, CommandOf } from './view'

const { preset } = defineProps<{ preset?: CommandOf<'process-fos'> }>()
const campaign = useCampaign()
const who = preset?.who ?? likelyHerbalist()
const carried = (campaign.byId.get(who) as Caster | undefined)?.detail.roots
const form = useActionForm({
  fields: { who, roots: preset?.roots ?? (carried || undefined) },
  command: ({ who, roots }) => (roots === undefined ? null : { type: 'process-fos', who, roots }),
})
</script>

<template>
  <AppDialog title="Process roots into fos">
    <ActionForm :form="form" verb="Process" diceless hint="Type how many roots.">
      <div class="row wrap">
        <NumberField v-model="form.fields.roots" label="Roots" min="1" />
        <SelectField v-model="form.fields.who" label="By" :options="campaign.people" />
      </div>
    </ActionForm>
  </AppDialog>
</template>
