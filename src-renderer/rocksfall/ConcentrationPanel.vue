<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useOverview, type Caster, type CommandOf } from './view'

type Concentrate = CommandOf<'concentrate'>

const { creature, preset } = defineProps<{ creature: Caster; preset?: Concentrate }>()
const overview = useOverview()
const trigger = ref(preset?.trigger ?? 'violent-motion')
const figure = computed(() => overview.value.triggers[trigger.value].figure)
const amount = ref(preset?.amount ?? figure.value?.usual)
const reason = ref(preset?.reason ?? '')
watch(trigger, () => (amount.value = figure.value?.usual))

const options = computed(() =>
  Object.entries(overview.value.triggers).map(([value, { label }]) => ({
    value: value as Concentrate['trigger'],
    label,
  })),
)
const command = computed((): Concentrate => ({
  type: 'concentrate',
  who: creature.id,
  trigger: trigger.value,
  amount: amount.value,
  reason: (trigger.value === 'other' && reason.value.trim()) || undefined,
}))
</script>

<template>
  <ActionForm :command="command" verb="Roll concentration">
    <div class="row wrap">
      <SelectField v-model="trigger" label="Because of" :options="options" />
      <NumberField v-if="figure" v-model="amount" :label="figure.label" :min="figure.min" :max="figure.max" />
      <TextField v-if="trigger === 'other'" v-model="reason" label="What happened" grow />
    </div>
    <p class="small muted">Damage, conditions and threatened casts that you enter raise their own checks.</p>
  </ActionForm>
</template>
