<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { BASES, type Ruling } from './basis'

const { ruling } = defineProps<{ ruling: Ruling; changed: boolean }>()
const campaign = useCampaign()
const value = computed(() => campaign.view.rulings[ruling.id] ?? ruling.setting?.default)
/** Rises with each refusal, so that the controls are drawn afresh from what the campaign holds. */
const refusals = ref(0)

async function set(to: string | number): Promise<void> {
  if (to !== value.value && !(await campaign.act({ type: 'set-ruling', id: ruling.id, value: to })))
    refusals.value++
}

function typed(form: EventTarget | null): void {
  const amount = (form as HTMLElement).querySelector('input')?.valueAsNumber ?? NaN
  if (Number.isNaN(amount)) refusals.value++
  else void set(amount)
}
</script>

<template>
  <article class="card stack ruling" tabindex="-1" :aria-label="ruling.topic">
    <div class="row wrap">
      <h3>{{ ruling.topic }}</h3>
      <span v-if="changed" class="chip accent">changed for this campaign</span>
      <span class="grow" />
      <span
        v-for="basis in ruling.basis"
        :key="basis"
        class="chip"
        :class="{ warn: basis === 'ours' }"
        :title="`${ruling.basis.length > 1 ? 'Part of this' : 'This'} ${BASES[basis].meaning}.`"
      >
        {{ BASES[basis].label }}
      </span>
    </div>
    <p :class="{ muted: changed }">{{ changed ? 'By default: ' : '' }}{{ ruling.text }}</p>
    <div
      v-if="ruling.setting?.type === 'choice'"
      :key="refusals"
      class="stack options"
      role="radiogroup"
      :aria-label="ruling.topic"
    >
      <label v-for="option in ruling.setting.options" :key="option.value" class="row">
        <input type="radio" :name="ruling.id" :checked="option.value === value" @change="set(option.value)" />
        <span
          >{{ option.label }}
          <span v-if="option.value === ruling.setting.default" class="small muted">(default)</span></span
        >
      </label>
    </div>
    <form
      v-else-if="ruling.setting"
      :key="-refusals - 1"
      class="row wrap options"
      novalidate
      @submit.prevent="typed($event.currentTarget)"
      @focusout="typed($event.currentTarget)"
    >
      <label class="field">
        <input
          type="number"
          :aria-label="`${ruling.topic}, in ${ruling.setting.unit}`"
          :min="ruling.setting.min"
          :max="ruling.setting.max"
          :value
        />
        {{ ruling.setting.unit }}
      </label>
      <span class="small muted"
        >{{ ruling.setting.min }} to {{ ruling.setting.max }}; default {{ ruling.setting.default }}</span
      >
      <button v-if="changed" type="button" class="compact" @click="set(ruling.setting.default)">
        Back to the default
      </button>
    </form>
  </article>
</template>

<style scoped>
.ruling {
  gap: var(--gap-1);
}
.ruling[aria-current] {
  border-color: var(--accent);
  box-shadow: inset 3px 0 var(--accent);
}
.options {
  margin-top: var(--gap-1);
}
.options.stack {
  gap: var(--gap-1);
}
</style>
