<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { focusFirst } from '../ui/focus'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { BASES, type Ruling } from './basis'
import RulesReference from './RulesReference.vue'
import RulingCard from './RulingCard.vue'
import { matches } from './search'

const campaign = useCampaign()
const layout = useLayout()
const root = useTemplateRef('root')
const search = ref('')
const filter = ref<keyof typeof FILTERS>('all')

function isChanged({ id, setting }: Ruling): boolean {
  return (campaign.view.rulings[id] ?? setting?.default) !== setting?.default
}

const FILTERS = {
  all: { label: 'All rulings', keeps: (): boolean => true },
  settings: { label: 'With a setting', keeps: ({ setting }: Ruling): boolean => !!setting },
  changed: { label: 'Changed', keeps: isChanged },
  ours: { label: 'Our choices', keeps: ({ basis }: Ruling): boolean => basis.includes('ours') },
}
const filters = computed(() =>
  Object.entries(FILTERS).map(([value, { label, keeps }]) => ({
    value: value as keyof typeof FILTERS,
    label: `${label} (${campaign.rulebook.rulings.filter(keeps).length})`,
  })),
)
const shown = computed(() =>
  campaign.rulebook.rulings.filter(FILTERS[filter.value].keeps).filter(({ topic, text, setting }) => {
    const options = setting?.type === 'choice' ? setting.options.map(({ label }) => label) : []
    return matches(search.value, [topic, text, ...options])
  }),
)

async function goToSubject(): Promise<void> {
  if (!layout.subject) return focusFirst(root.value)
  search.value = ''
  filter.value = 'all'
  await nextTick()
  const card = root.value?.querySelector<HTMLElement>('article[aria-current]')
  card?.scrollIntoView({ block: 'center' })
  card?.focus()
}
onMounted(goToSubject)
watch(() => layout.subject, goToSubject)
</script>

<template>
  <div ref="root" class="rulings">
    <div class="row top">
      <TextField
        v-model="search"
        label="Search"
        type="search"
        grow
        placeholder="Rulings and the rules reference"
      />
      <SelectField v-model="filter" label="Show" :options="filters" />
    </div>
    <section class="stack scroll column" tabindex="0" aria-label="Rulings">
      <h2 class="heading">Rulings</h2>
      <p class="muted">
        How Wildsurge reads the rules where they are silent or unclear. A change is journalled, and only
        affects what happens after it.
      </p>
      <dl class="small muted key">
        <template v-for="({ label, meaning }, basis) in BASES" :key="basis">
          <dt>
            <span class="chip" :class="{ warn: basis === 'ours' }">{{ label }}</span>
          </dt>
          <dd>{{ meaning }}</dd>
        </template>
      </dl>
      <RulingCard
        v-for="ruling in shown"
        :key="ruling.id"
        :ruling
        :changed="isChanged(ruling)"
        :aria-current="ruling.id === layout.subject || undefined"
      />
      <p v-if="shown.length === 0" class="muted" role="status">No ruling matches.</p>
    </section>
    <RulesReference class="column reference" :search />
  </div>
</template>

<style scoped>
.rulings {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
}
.top {
  grid-column: 1 / -1;
  gap: var(--gap-4);
  padding: var(--gap-2) var(--gap-4);
  border-bottom: 1px solid var(--line);
}
.column {
  padding: var(--gap-3) var(--gap-4);
  outline-offset: -2px;
}
.reference {
  border-left: 1px solid var(--line);
}
.key {
  display: grid;
  grid-template-columns: repeat(2, max-content auto);
  gap: var(--gap-1) var(--gap-2);
  align-items: baseline;
}
</style>
