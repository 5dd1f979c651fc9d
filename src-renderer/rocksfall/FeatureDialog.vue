<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed } from 'vue'
import { useLibrary } from '../library/library'
import { useLineChoice } from '../library/line-choice'
import { useLibraryQuery } from '../library/query'
import SearchList from '../library/SearchList.vue'
import { useActionForm } from '../state/action-form'
import { ask } from '../state/notices'
import { useLayout } from '../state/layout'
import ActionForm from '../ui/ActionForm.vue'
import AppDialog from '../ui/AppDialog.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import type { CommandOf } from './view'
import CheckField from '../ui/CheckField.vue'

const EXAMPLES = [
  'Wild swing: switch, melee, -2 attack, +1d6 fire, -1 AC',
  'Grave hatred: always, +2 attack and damage vs. undead',
  'War chant: 6 rounds/day, allies, +1 morale attack',
  'Stone skin: 2/day, +3 natural AC, for 1 minute',
  'Roar: 1/day, 30-ft. cone, Will DC 15, fear, shaken for 1d4 rounds',
]

const { preset } = defineProps<{ preset?: CommandOf<'give-feature'> }>()
const library = useLibrary()
const { selected } = useLayout()
const choice = useLineChoice(preset?.feature, /:/)
const { reply, waiting } = useLibraryQuery('library', () => ({
  kind: 'features' as const,
  query: choice.typed,
}))
const offers = computed(() => (choice.isLine ? [] : (reply.value?.found ?? [])))
const form = useActionForm({
  fields: {
    targets: preset?.targets.length ? [...preset.targets] : selected ? [selected] : [],
    remove: preset?.remove ?? false,
  },
  command({ targets, remove }) {
    const feature = offers.value[choice.at]?.name ?? choice.typed.trim()
    return feature && targets.length > 0 ? { type: 'give-feature', targets, feature, remove } : null
  },
  settled: () => until(waiting).toBe(false),
})

async function keep(): Promise<void> {
  library.tell(await ask('keep-feature', { line: choice.typed }))
}
</script>

<template>
  <AppDialog title="A feature of your own">
    <ActionForm :form="form" :verb="form.fields.remove ? 'Take it away' : 'Give it'" diceless>
      <SearchList
        v-model="choice.typed"
        v-model:at="choice.at"
        class="offers"
        label="Feature"
        placeholder="One from the library, or Name: parts"
        :options="offers"
      />
      <ul class="small muted" aria-label="Examples">
        <li v-for="example in EXAMPLES" :key="example">{{ example }}</li>
      </ul>
      <TargetPicker v-model="form.fields.targets" label="For" :guessed="!preset?.targets.length" />
      <template #footer>
        <CheckField v-model="form.fields.remove" class="small" label="Take it away" />
        <button v-if="choice.isLine" type="button" class="quiet" @click="keep">Keep in the library</button>
      </template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.offers {
  flex: none;
  max-height: 180px;
}
</style>
