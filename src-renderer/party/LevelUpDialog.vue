<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { ref } from 'vue'
import { useActionForm } from '../state/action-form'
import type { CommandOf } from '../state/commands'
import { useQuery } from '../state/query'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { creature, preset } = defineProps<{ creature: CreatureView; preset?: CommandOf<'level-up'> }>()
const inClass = ref(preset?.class ?? '')
const ability = ref(preset?.ability ?? '')
const choices = (): Pick<CommandOf<'level-up'>, 'who' | 'class' | 'ability'> => ({
  who: creature.id,
  class: inClass.value.trim().slice(0, 120) || undefined,
  ability: ability.value || undefined,
})
const next = useQuery('next-level', choices)
const form = useActionForm({
  fields: { hitPoints: preset?.hitPoints, gains: { ...preset?.gains } as Record<string, number | undefined> },
  command({ hitPoints, gains }) {
    const given = next.value?.asks.flatMap(({ key }) => (gains[key] === undefined ? [] : [[key, gains[key]]]))
    return { ...preset, type: 'level-up', ...choices(), hitPoints, gains: Object.fromEntries(given ?? []) }
  },
})
</script>

<template>
  <AppDialog :title="`${creature.name} gains a level`" :width="640">
    <ActionForm :form="form" verb="Level up" diceless>
      <div class="row wrap">
        <NumberField v-model="form.fields.hitPoints" label="Hit points gained" min="0" />
        <span class="small muted">{{ next?.hitDie }}</span>
      </div>
      <div v-if="next?.asks.length" class="row wrap" role="group" aria-label="Not given by the rules">
        <NumberField
          v-for="{ key, label } in next.asks"
          :key="key"
          v-model="form.fields.gains[key]"
          :label="`${label} +`"
          min="0"
        />
      </div>
      <div class="row wrap">
        <SelectField
          v-if="next?.abilities.length"
          v-model="ability"
          label="Ability that rises"
          :options="[{ value: '', label: 'Not yet chosen' }, ...next.abilities]"
        />
        <TextField
          v-if="next?.classes.length"
          v-model="inClass"
          label="In class"
          :suggestions="next.classes"
          :placeholder="next.classes.join(' or ')"
        />
      </div>
    </ActionForm>
  </AppDialog>
</template>
