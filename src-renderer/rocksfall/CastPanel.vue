<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import CreaturePicker from '../ui/CreaturePicker.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { findSpell, spellArguments, spellForm } from './cast-form'
import CasterSetUp from './CasterSetUp.vue'
import MetamagicPicker from './MetamagicPicker.vue'
import SpellField from './SpellField.vue'
import { useOverview, type Caster, type CommandOf } from './view'

type Cast = CommandOf<'cast'>

const SPEND: { value: NonNullable<Cast['spend']>; label: string }[] = [
  { value: 'oldest', label: 'Oldest first' },
  { value: 'newest', label: 'Newest first' },
  { value: 'processed', label: 'Fos before root' },
  { value: 'raw', label: 'Root before fos' },
]

const { creature, preset } = defineProps<{ creature: Caster; preset?: Cast }>()
const campaign = useCampaign()
const overview = useOverview()
const spells = computed(() => creature.detail.spells)
const name = ref(preset ? (preset.spell ?? '') : (spells.value[0]?.name ?? ''))
const known = computed(() => findSpell(spells.value, name.value))
const form = ref(spellForm({ ...known.value, ...preset }))
const threatened = ref(preset?.threatened ?? false)
const targets = ref([...(preset?.targets ?? [])])
const spend = ref(preset?.spend ?? 'oldest')
const cost = ref(preset?.cost)
const open = ref<string | null>(null)

// Changing to another spell brings in what is remembered of it; a new name starts from a plain spell.
watch([name, known], ([newName, spell], [oldName, oldSpell]) => {
  if (newName !== oldName && (spell || oldSpell)) form.value = spellForm(spell ?? {})
  else if (spell) form.value.allowed = spell.allowed
})

const drawers = computed(() => {
  const { metamagic, heighten, prohibited, verbal, somatic } = form.value
  const feats = [...metamagic, ...(heighten ? ['Heighten'] : [])]
  const unusual = prohibited || !verbal || !somatic || cost.value !== undefined || spend.value !== 'oldest'
  return [
    {
      id: 'metamagic',
      label: feats.length > 1 ? `${feats.length} metamagic` : (feats[0] ?? 'Metamagic'),
      set: feats.length > 0,
    },
    {
      id: 'targets',
      label: targets.value.length > 0 ? `Targets: ${targets.value.length}` : 'Targets',
      set: targets.value.length > 0,
    },
    { id: 'more', label: unusual ? 'More: changed' : 'More', set: unusual },
  ]
})

const command = computed((): Cast | null =>
  form.value.level === undefined
    ? null
    : {
        ...spellArguments(form.value),
        type: 'cast',
        who: creature.id,
        spell: name.value.trim() || undefined,
        threatened: threatened.value,
        targets: targets.value.filter((id) => campaign.byId.has(id)),
        spend: spend.value,
        cost: cost.value,
      },
)

function reset(): void {
  threatened.value = false
  targets.value = []
  cost.value = undefined
  open.value = null
}
</script>

<template>
  <CasterSetUp v-if="creature.meters.length === 0 && !preset" :creature="creature" />
  <ActionForm v-else :command="command" verb="Roll and cast" hint="Give the spell’s level." @done="reset">
    <div class="row">
      <SpellField v-model="name" class="grow" :names="spells.map((spell) => spell.name)" />
      <NumberField v-model="form.level" label="Level" min="0" max="9" />
      <TextField v-model="form.duration" label="Lasts" size="12" placeholder="1 min/level" />
      <CheckField v-model="threatened" label="Threatened" />
    </div>
    <div class="row">
      <div class="row wrap grow recent" role="group" aria-label="Spells cast before">
        <button
          v-for="spell in spells.slice(0, 4)"
          :key="spell.name"
          type="button"
          class="quiet compact"
          tabindex="-1"
          :aria-pressed="spell === known"
          @mousedown.prevent
          @click="name = spell.name"
        >
          <span class="clip">{{ spell.name }}</span>
        </button>
      </div>
      <button
        v-for="{ id, label, set } in drawers"
        :key="id"
        type="button"
        class="compact"
        :class="{ warn: set }"
        :aria-expanded="open === id"
        @click="open = open === id ? null : id"
      >
        {{ label }} <component :is="open === id ? ChevronUp : ChevronDown" />
      </button>
    </div>
    <MetamagicPicker
      v-if="open === 'metamagic'"
      v-model="form.metamagic"
      v-model:heighten="form.heighten"
      :trained="creature.detail.metamagic"
    />
    <CreaturePicker
      v-else-if="open === 'targets'"
      v-model="targets"
      label="On"
      :creatures="campaign.present"
    />
    <div v-else-if="open === 'more'" class="row wrap small">
      <CheckField v-model="form.verbal" label="Verbal" />
      <CheckField v-model="form.somatic" label="Somatic" />
      <SelectField
        v-model="form.prohibited"
        label="Prohibited kind"
        :options="[{ value: '', label: 'No' }, ...overview.prohibited]"
      />
      <CheckField v-if="form.prohibited" v-model="form.allowed" label="I allow it" />
      <SelectField v-model="spend" label="Spend" :options="SPEND" />
      <NumberField v-model="cost" label="Cost in Source" min="0" placeholder="auto" />
    </div>
  </ActionForm>
</template>

<style scoped>
.recent {
  gap: var(--gap-1);
}
.recent button {
  max-width: 9em;
}
</style>
