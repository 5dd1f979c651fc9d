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
import NumberField from '../ui/NumberField.vue'
import TargetPicker from '../ui/TargetPicker.vue'
import type { CommandOf } from './view'

const { preset } = defineProps<{ preset?: CommandOf<'afflict'> }>()
const library = useLibrary()
const { selected } = useLayout()
const choice = useLineChoice(preset?.affliction, /\bDC\b|;/i)
const { reply, waiting } = useLibraryQuery('affliction-offers', () => ({ query: choice.typed }))
const offers = computed(() => (choice.isLine ? [] : (reply.value ?? [])))
const form = useActionForm({
  fields: {
    targets: preset?.targets.length ? [...preset.targets] : selected ? [selected] : [],
    dc: preset?.dc,
  },
  command({ targets, dc }) {
    const affliction = offers.value[choice.at]?.name ?? choice.typed.trim()
    return affliction && targets.length > 0 ? { type: 'afflict', targets, affliction, dc } : null
  },
  settled: () => until(waiting).toBe(false),
})

async function keep(): Promise<void> {
  library.tell(await ask('keep-affliction', { line: choice.typed }))
}
</script>

<template>
  <AppDialog title="Poison, disease or curse">
    <ActionForm :form="form" verb="Expose" hint="Pick who is exposed.">
      <SearchList
        v-model="choice.typed"
        v-model:at="choice.at"
        class="offers"
        label="Affliction"
        placeholder="A name, or Name: save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save"
        :options="offers"
      />
      <TargetPicker
        v-model="form.fields.targets"
        label="On"
        showing="Fort"
        :guessed="!preset?.targets.length"
      />
      <template #footer>
        <NumberField v-model="form.fields.dc" class="small" label="DC" placeholder="own" />
        <button v-if="choice.isLine" type="button" class="quiet" @click="keep">Keep in the library</button>
      </template>
    </ActionForm>
  </AppDialog>
</template>

<style scoped>
.offers {
  flex: none;
  max-height: 220px;
}
</style>
