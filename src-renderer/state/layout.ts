import type { AnyCommand } from '@api/commands'
import { defineStore } from 'pinia'
import { ref, shallowRef, type Component } from 'vue'
import { useNotices } from './notices'

export type ScreenId = 'play' | 'party' | 'tables' | 'journal' | 'rulings'

/** What the GM is looking at. None of it is part of the campaign. */
export const useLayout = defineStore('layout', () => {
  const screen = ref<ScreenId>('play')
  /** What the screen should show first: a table's id, a ruling's. */
  const subject = ref<string | null>(null)
  const selected = ref<string | null>(null)
  const panel = ref('cast')
  /** A command to fill the panel from; with `corrects`, submitting replaces the last action. */
  const draft = shallowRef<{ command: AnyCommand; corrects: boolean } | null>(null)
  /** Rises whenever the panel should start afresh and take the focus. */
  const summons = ref(0)
  const dialog = shallowRef<{ component: Component; props: Record<string, unknown> } | null>(null)

  function show(id: ScreenId, about: string | null = null): void {
    screen.value = id
    subject.value = about
  }

  function select(id: string | null): void {
    selected.value = id
    draft.value = null
  }

  function openPanel(id: string, filled: typeof draft.value = null): void {
    show('play')
    panel.value = id
    draft.value = filled
    summons.value++
  }

  /** The component's root is an AppDialog. Give `() => import(…)` to load it on first use. */
  async function openDialog(
    source: Component | (() => Promise<{ default: Component }>),
    props: Record<string, unknown> = {},
  ): Promise<void> {
    const component =
      typeof source === 'function'
        ? (await (source as () => Promise<{ default: Component }>)()).default
        : source
    useNotices().clear()
    dialog.value = { component, props }
  }

  function closeDialog(): void {
    dialog.value = null
  }

  return {
    screen,
    subject,
    selected,
    panel,
    draft,
    summons,
    dialog,
    show,
    select,
    openPanel,
    openDialog,
    closeDialog,
  }
})
