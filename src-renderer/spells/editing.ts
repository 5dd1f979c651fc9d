import type { SpellDraft } from '@api/spells'
import { defineStore } from 'pinia'
import { ref } from 'vue'

export interface Editing {
  draft: SpellDraft
  /** The library's spell that it takes the place of. */
  replacing: string | null
}

export const NEW_SPELL = { level: 1, verbal: true, somatic: true, outcomes: [] }

export function editingOf(spell: object, replacing: string | null = null): Editing {
  return { draft: JSON.parse(JSON.stringify(spell)) as SpellDraft, replacing }
}

/** The spell in the Spells screen's editor, which outlasts a visit to another screen. */
export const useSpellEditing = defineStore('spell-editing', () => {
  const editing = ref<Editing | null>(null)

  function edit(spell: object, replacing: string | null = null): void {
    editing.value = editingOf(spell, replacing)
  }

  return { editing, edit }
})
