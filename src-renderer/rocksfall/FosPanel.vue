<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { runAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import ActionForm from '../ui/ActionForm.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import type { Caster, CommandOf } from './view'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'take-fos'> }>()
const campaign = useCampaign()
const detail = computed(() => creature.detail)
const doses = ref<number | undefined>(preset?.doses ?? detail.value.dosesPerMove)
const raw = ref(preset?.raw ?? false)
watch(raw, () => (doses.value = raw.value ? 1 : detail.value.dosesPerMove))

const amounts = computed(() => {
  const { dosesPerMove, capacity, source } = detail.value
  const room = capacity - source
  const fills = room > 0 && (!campaign.running || room <= 3 * dosesPerMove)
  return [
    { label: 'Move action', doses: dosesPerMove },
    { label: 'Standard action', doses: 2 * dosesPerMove },
    { label: 'Both', doses: 3 * dosesPerMove },
    ...(fills ? [{ label: 'To capacity', doses: room }] : []),
  ]
})
const unhurried = computed(
  () => !campaign.running && (doses.value ?? 0) > (raw.value ? 1 : 3 * detail.value.dosesPerMove),
)
const command = computed((): CommandOf<'take-fos'> | null =>
  doses.value === undefined
    ? null
    : {
        type: 'take-fos',
        who: creature.id,
        doses: doses.value,
        raw: raw.value,
        unhurried: unhurried.value || undefined,
      },
)
</script>

<template>
  <ActionForm :command="command" :verb="raw ? 'Eat root' : 'Take fos'" hint="Type how many doses.">
    <div class="row wrap">
      <NumberField v-model="doses" :label="raw ? 'Roots' : 'Doses'" min="1" />
      <CheckField v-model="raw" label="Raw root" />
      <span class="grow" />
      <button
        v-for="amount in raw ? [] : amounts"
        :key="amount.label"
        type="button"
        class="compact"
        @mousedown.prevent
        @click="doses = amount.doses"
      >
        {{ amount.label }}: {{ amount.doses }}
      </button>
    </div>
    <p class="small muted">
      Holds {{ detail.source }} Source of {{ detail.capacity
      }}<template v-if="detail.fos !== null"> · fos carried: {{ detail.fos }}</template
      ><template v-if="detail.roots"> · roots: {{ detail.roots }}</template>
    </p>
    <template #footer>
      <button type="button" class="quiet compact" @click="runAction('give-fos')">
        Find or hand over fos
      </button>
    </template>
  </ActionForm>
</template>
