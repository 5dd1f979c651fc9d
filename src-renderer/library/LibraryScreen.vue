<script setup lang="ts">
import type { ItemKind } from '@api/library'
import { Redo2, Undo2 } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { focusFirst } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'
import { useLibraryGestures } from './gestures'
import ImportStatus from './ImportStatus.vue'
import { KINDS } from './kinds'
import { useLibrary } from './library'
import LibraryTrouble from './LibraryTrouble.vue'
import { useLibraryQuery } from './query'
import SaveDialog from './SaveDialog.vue'
import SearchList from './SearchList.vue'

const campaign = useCampaign()
const layout = useLayout()
const library = useLibrary()
const side = useTemplateRef('side')
const detail = useTemplateRef('detail')
useLibraryGestures()
onMounted(() => focusFirst(side.value))

const kind = ref<ItemKind>('creatures')
const query = ref('')
const at = ref(0)
const { reply: view, waiting } = useLibraryQuery('library', () => ({ kind: kind.value, query: query.value }))
const found = computed(() => view.value?.found ?? [])
const picked = computed(() => found.value[at.value])
const { reply: item, waiting: reading } = useLibraryQuery('library-item', () => picked.value ?? null)
watch([kind, query], () => (at.value = 0))
watch(found, ({ length }) => (at.value = Math.max(0, Math.min(at.value, length - 1))))

function remove(): void {
  if (picked.value && !waiting.value) void library.remove(picked.value.kind, [picked.value.name])
}

function removeAll(): void {
  if (!waiting.value)
    void library.remove(
      kind.value,
      found.value.map(({ name }) => name),
    )
}

async function keyed(event: KeyboardEvent): Promise<void> {
  if (!(event.target instanceof HTMLInputElement) || event.isComposing || event.repeat) return
  if (event.key === 'Delete' && event.shiftKey) {
    event.preventDefault()
    remove()
  } else if (event.key === 'Enter') {
    await until(() => waiting.value || reading.value).toBe(false)
    await nextTick()
    detail.value?.querySelector<HTMLElement>('.primary')?.click()
  }
}
</script>

<template>
  <div class="library">
    <LibraryTrouble class="across" />
    <div ref="side" class="stack side">
      <SearchList
        v-model="query"
        v-model:at="at"
        class="grow"
        label="Search the library"
        placeholder="Search: a name, undead, cr 3"
        :options="found"
        @keydown="keyed"
      >
        <div class="row wrap kinds" role="group" aria-label="Kinds">
          <button
            v-for="({ label, only }, id) in KINDS"
            v-show="!only || only === campaign.view.rules"
            :key="id"
            class="quiet compact"
            :aria-pressed="id === kind"
            @click="kind = id"
          >
            {{ label }} <span class="figures">{{ view?.counts[id] }}</span>
          </button>
        </div>
      </SearchList>
      <button
        v-if="view?.lastTakenBack"
        class="quiet undo"
        :title="view.lastTakenBack.title"
        @click="library.redo(view.lastTakenBack.id)"
      >
        <Redo2 /> <span class="clip">Redo: {{ view.lastTakenBack.title }}</span>
      </button>
      <button
        v-if="view?.lastChange"
        class="quiet undo"
        :title="view.lastChange.title"
        @click="library.undo(view.lastChange.id)"
      >
        <Undo2 /> <span class="clip">Take back: {{ view.lastChange.title }}</span>
      </button>
      <button @click="layout.openDialog(SaveDialog)">Save from this campaign</button>
      <div class="row">
        <button class="grow" aria-label="Import to the library" @click="library.importFiles('choose')">
          Import
        </button>
        <button class="grow" title="Everything, of both rule sets" @click="library.exportAll">
          Export all
        </button>
      </div>
    </div>
    <section ref="detail" class="stack scroll detail" tabindex="0" aria-label="Library item">
      <ImportStatus />
      <template v-if="item">
        <h2>{{ item.name }}</h2>
        <component :is="KINDS[item.kind].view" :item>
          <template #actions>
            <button @click="remove()">Remove <KeyHint keys="Shift+Delete" /></button>
            <button v-if="found.length > 1" class="quiet" @click="removeAll">
              Remove all {{ found.length }} listed
            </button>
          </template>
        </component>
      </template>
      <template v-else-if="view?.empty">
        <h2>No {{ campaign.rulebook.name }} {{ KINDS[kind].label.toLowerCase() }} yet</h2>
        <p class="muted">{{ KINDS[kind].howToAdd }}</p>
      </template>
      <p v-else-if="view && found.length === 0" class="muted">
        No {{ KINDS[kind].label.toLowerCase() }} match that.
      </p>
    </section>
  </div>
</template>

<style scoped>
.library {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(330px, 27vw, 460px) minmax(0, 1fr);
}
.across {
  grid-column: 1 / -1;
}
.side {
  grid-row: 2;
  padding: var(--gap-3) 10px;
  border-right: 1px solid var(--line);
}
.side > button {
  flex: none;
}
.kinds {
  gap: 2px;
}
.undo {
  justify-content: start;
}
.detail {
  grid-row: 2;
  gap: var(--gap-3);
  padding: var(--gap-3) var(--gap-4) var(--gap-4);
  outline-offset: -2px;
}
h2 {
  font-size: var(--title);
}
</style>
