<script setup lang="ts">
import type { Verdict } from '@api/spells'
import { computed, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import ImportStatus from '../library/ImportStatus.vue'
import { useLibrary } from '../library/library'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { useQuery } from '../state/query'
import CheckField from '../ui/CheckField.vue'
import { focusFirst } from '../ui/focus'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { openCast } from './cast'
import { NEW_SPELL, useSpellEditing } from './editing'
import SpellDetail from './SpellDetail.vue'
import SpellEditor from './SpellEditor.vue'
import SpellRows from './SpellRows.vue'
import { VERDICT_OPTIONS } from './verdicts'

const PAGE = 80
const ANY = { value: '' as const, label: 'Any' }
const LEVELS = [ANY, ...Array.from({ length: 10 }, (_, level) => ({ value: level, label: String(level) }))]

const campaign = useCampaign()
const layout = useLayout()
const library = useLibrary()
const editor = useSpellEditing()
const root = useTemplateRef('root')
const rocksfall = campaign.view.rules === 'rocksfall'
const filter = reactive({
  words: layout.subject ?? '',
  level: '' as number | '',
  school: '',
  verdict: '' as Verdict | '',
  own: false,
})
// On a ghoul's turn the costs that are wanted are a caster's. Who is selected on Play stays as it is.
const caster = ref(
  [campaign.byId.get(layout.selected ?? ''), ...campaign.present].find((one) => one?.casts)?.id ??
    layout.selected,
)
const most = ref(PAGE)
const picked = ref<string | null>(null)

const list = useQuery('spell-list', () => ({
  words: filter.words,
  level: filter.level === '' ? undefined : filter.level,
  school: filter.school || undefined,
  verdict: filter.verdict || undefined,
  own: filter.own,
  who: caster.value,
  most: most.value,
  version: library.version,
}))
const rows = computed(() => list.value?.rows ?? [])
const shown = computed(() => rows.value.find(({ name }) => name === picked.value) ?? rows.value[0])
const schools = computed(() => [
  ANY,
  ...(list.value?.schools ?? []).map((value) => ({ value, label: value })),
])
const casters = computed(() =>
  campaign.present.flatMap(({ id, name, casts }) =>
    casts || id === caster.value ? { value: id, label: name } : [],
  ),
)

watch(filter, () => ([most.value, picked.value] = [PAGE, null]))
watch(
  () => layout.subject,
  (name) => name && show(name),
)
onMounted(() => focusFirst(root.value))

function show(words: string): void {
  Object.assign(filter, { words, level: '', school: '', verdict: '', own: false })
  focusFirst(root.value)
}

function step(by: number): void {
  const at = rows.value.findIndex((row) => row === shown.value)
  picked.value = rows.value[at + by]?.name ?? picked.value
}
</script>

<template>
  <div ref="root" class="spells" :class="{ editing: editor.editing }">
    <h2 class="unseen">Spells</h2>
    <div class="row wrap top">
      <TextField
        v-model="filter.words"
        class="search"
        label="Search"
        type="search"
        grow
        placeholder="A name; ↑ ↓ pick, Enter casts"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.enter.prevent="shown && caster && openCast(shown, caster)"
      />
      <SelectField v-model="filter.level" :label="rocksfall ? 'Level' : 'Power'" :options="LEVELS" />
      <SelectField v-model="filter.school" :label="rocksfall ? 'School' : 'Tradition'" :options="schools" />
      <template v-if="rocksfall">
        <SelectField v-model="filter.verdict" label="Verdict" :options="[ANY, ...VERDICT_OPTIONS]" />
      </template>
      <CheckField v-model="filter.own" label="My own" />
      <SelectField v-if="caster" v-model="caster" class="caster" label="Caster" :options="casters" />
    </div>
    <div class="stack found">
      <p v-if="list?.trouble" class="bad note" role="alert">
        Spells of your own are missing. {{ list.trouble }}
      </p>
      <SpellRows
        v-if="rows.length > 0"
        class="grow"
        :rows
        :shown
        @pick="picked = $event.name"
        @more="most = Math.min(most + PAGE, Math.max(most, list?.total ?? 0))"
      />
      <p v-else-if="list" class="muted grow note">
        {{
          rocksfall || filter.words
            ? 'No spell matches.'
            : 'Red Age’s spells are your table’s own. Add the first.'
        }}
      </p>
      <ImportStatus class="note" />
      <div class="row note">
        <span class="small muted grow" role="status">{{ list?.total }} found</span>
        <button @click="library.importFiles('choose')">Import a list</button>
        <button :disabled="!!editor.editing" @click="editor.edit(NEW_SPELL)">New spell</button>
      </div>
    </div>
    <SpellEditor v-if="editor.editing" v-model="editor.editing" class="side" :caster @saved="show" />
    <SpellDetail v-else-if="shown" class="side" :name="shown.name" :caster />
  </div>
</template>

<style scoped>
.spells {
  display: grid;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
}
.editing {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
.top {
  grid-column: 1 / -1;
  gap: var(--gap-2) var(--gap-3);
  padding: var(--gap-2) var(--gap-4);
  border-bottom: 1px solid var(--line);
}
.top :deep(.search) {
  min-width: 17em;
}
.top :deep(.caster) {
  max-width: 11em;
}
.found {
  gap: 0;
  border-right: 1px solid var(--line);
}
.note {
  padding: var(--gap-2) var(--gap-4);
}
.side {
  padding: var(--gap-3) var(--gap-4);
}
</style>
