<script setup lang="ts">
import { ref, watch } from 'vue'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import AppDialog from '../ui/AppDialog.vue'
import { editingOf, NEW_SPELL, type Editing } from './editing'
import SpellEditor from './SpellEditor.vue'

const {
  name = '',
  start,
  saved,
} = defineProps<{
  name?: string
  /** What is known of a spell that has no entry yet. */
  start?: object
  verb?: string
  saved?: (name: string) => void
}>()
const layout = useLayout()
const editing = ref<Editing | null>(null)

void ask('spell', { name, who: layout.selected }).then((spell) => {
  editing.value = spell
    ? editingOf(spell.entry, spell.origin === 'library' ? spell.name : null)
    : editingOf({ ...NEW_SPELL, castingTime: 'action', name: name || undefined, ...start })
})
watch(editing, (now) => now || layout.closeDialog())
</script>

<template>
  <AppDialog :title="name || 'A new spell'" :width="980">
    <SpellEditor v-if="editing" v-model="editing" class="editor" :verb="verb" @saved="saved?.($event)" />
  </AppDialog>
</template>

<style scoped>
.editor {
  max-height: 76vh;
}
</style>
