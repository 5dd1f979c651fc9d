<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { INJURIES, type Injury } from './injuries'
import { useOverview, type Caster, type CommandOf } from './view'

type Harm = CommandOf<'harm-ability'>

const HOW: { value: NonNullable<Harm['how']>; label: string }[] = [
  { value: 'damage', label: 'Damage' },
  { value: 'drain', label: 'Drain' },
]

const { creature, preset } = defineProps<{ creature: Caster; preset?: Injury }>()
const campaign = useCampaign()
const overview = useOverview()
const given: Partial<
  Omit<Harm, 'type'> & Omit<CommandOf<'start-bleed'>, 'type'> & Omit<CommandOf<'treat-bleed'>, 'type'>
> = preset ?? {}
const urgent = (): Injury['type'] =>
  creature.detail.bleeding ? 'treat-bleed' : creature.detail.dying ? 'stabilise' : 'harm-ability'
const type = ref(preset?.type ?? urgent())
const ability = ref<Harm['ability']>(given.ability ?? 'con')
const how = ref(given.how ?? 'damage')
const of = ref(given.of ?? 'hp')
const amount = ref(String(given.amount ?? ''))
const helper = creature.detail.dying ? campaign.party.find(({ id }) => id !== creature.id) : undefined
const healer = ref(given.healer ?? (helper ?? creature).id)
const bonus = ref(given.bonus)

const people = computed(() => campaign.present.map(({ id, name }) => ({ value: id, label: name })))
const command = computed((): Injury | null => {
  const who = creature.id
  if (type.value === 'stabilise') return { type: type.value, who }
  if (type.value === 'treat-bleed') return { type: type.value, who, healer: healer.value, bonus: bonus.value }
  if (!amount.value.trim()) return null
  if (type.value === 'start-bleed')
    return { type: type.value, who, of: of.value, amount: amount.value.trim() }
  return { type: type.value, who, ability: ability.value, how: how.value, amount: amount.value.trim() }
})

function reset(): void {
  amount.value = ''
  type.value = urgent()
}
</script>

<template>
  <ActionForm
    :command="command"
    :verb="INJURIES.find(({ value }) => value === type)?.label ?? ''"
    hint="Type an amount. For hit points, use Damage."
    :diceless="type === 'stabilise'"
    @done="reset"
  >
    <div class="row wrap">
      <SelectField v-model="type" label="Action" :options="INJURIES" />
      <template v-if="type === 'treat-bleed'">
        <SelectField v-model="healer" label="By" :options="people" />
        <NumberField v-model="bonus" label="Heal bonus" placeholder="0" data-first />
      </template>
      <template v-else-if="type !== 'stabilise'">
        <TextField v-model="amount" label="Amount" size="7" placeholder="2 or 1d4" data-first />
        <SelectField
          v-if="type === 'start-bleed'"
          v-model="of"
          label="Of"
          :options="[{ value: 'hp', label: 'Hit points' }, ...overview.abilities]"
        />
        <template v-else>
          <SelectField v-model="ability" label="Ability" :options="overview.abilities" />
          <SelectField v-model="how" label="As" :options="HOW" />
        </template>
      </template>
    </div>
  </ActionForm>
</template>
