import type { AnyCommand } from '@api/commands'
import { defineStore } from 'pinia'
import { ref, shallowRef, type Component } from 'vue'
import { useApp } from './app'
import { dialog, type Dialog, type DialogArguments, type DialogComponent } from './dialog'
import { useNotices } from './notices'

export type ScreenId = 'play' | 'party' | 'tables' | 'journal' | 'rulings' | 'library' | 'spells'

/** What the GM is looking at. None of it is part of the campaign. */
export const useLayout = defineStore('layout', () => {
  const screen = ref<ScreenId>('play')
  /** What the screen should show first: a table's id, a ruling's. */
  const subject = ref<string | null>(null)
  const selected = ref<string | null>(null)
  /** Null leaves it to the selected creature. */
  const panel = ref<string | null>(null)
  /** What the panel is filled from. */
  const draft = shallowRef<AnyCommand | null>(null)
  /** Rises whenever the panel should start afresh and take the focus. */
  const summons = ref(0)
  /** The cards show every chip, and not only the two rows that matter most. */
  const wholeCards = ref(false)
  const shown = shallowRef<{ component: Component; props: object } | null>(null)
  /** Keys typed meanwhile are meant for the dialog, and must not act as shortcuts. */
  const dialogComing = ref(false)

  function show(id: ScreenId, about: string | null = null): void {
    screen.value = id
    subject.value = about
  }

  function select(id: string | null): void {
    selected.value = id
    // In a correction, picking another creature says who it should have been.
    if (!useApp().view?.campaign?.revisit) draft.value = null
  }

  /** A turn opens on its creature's own panel. A visit to the past keeps the form that is being corrected. */
  function beginTurn(id: string): void {
    select(id)
    if (!useApp().view?.campaign?.revisit) panel.value = null
  }

  function openPanel(id: string | null, filled: AnyCommand | null = null): void {
    show('play')
    panel.value = id
    draft.value = filled
    summons.value++
  }

  async function showDialog({ load, props }: Dialog): Promise<void> {
    dialogComing.value = true
    const component = await load().finally(() => (dialogComing.value = false))
    useNotices().clear()
    shown.value = { component, props }
  }

  function openDialog<Shown extends DialogComponent>(...given: DialogArguments<Shown>): Promise<void> {
    return showDialog(dialog<Shown>(...given))
  }

  function closeDialog(): void {
    shown.value = null
  }

  return {
    screen,
    subject,
    selected,
    panel,
    draft,
    summons,
    wholeCards,
    dialog: shown,
    dialogComing,
    show,
    select,
    beginTurn,
    openPanel,
    showDialog,
    openDialog,
    closeDialog,
  }
})
