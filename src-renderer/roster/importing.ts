import type { SheetKey, FileChoices, ImportChoices, MOST_BYTES, PreviewRow } from '@api/roster'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { call } from '../state/bridge'
import { ask, useNotices } from '../state/notices'

type Picked = ImportChoices['everyone']

const LARGEST: typeof MOST_BYTES = 20_971_520

/** The files of the import in hand, and what the GM has decided about them. */
export const useImporting = defineStore('importing', () => {
  const files = ref<FileChoices[]>([])
  const everyone = ref<Picked>({})
  const page = ref(0)
  let pastes = 0

  function hold(id: number): void {
    files.value.push({ id, fixes: {}, picks: {} })
  }

  async function choose(): Promise<void> {
    for (const id of (await ask('choose-rosters')) ?? []) hold(id)
  }

  async function offer(offered: File[]): Promise<void> {
    for (const file of offered) {
      const content =
        file.size > LARGEST ? 'too-large' : await file.bytes().catch(() => 'unreadable' as const)
      // Straight to the bridge, since `call` would turn the bytes into JSON.
      const result = await window.wildsurge.call('offer-roster', { name: file.name, content })
      if (!result.ok) return useNotices().show({ text: result.message, tone: 'bad' })
      hold(result.value)
    }
  }

  /** The byte-order mark leaves no doubt about the encoding. */
  function paste(text: string): Promise<void> {
    return offer([new File(['\ufeff', text], ++pastes === 1 ? 'Pasted text' : `Pasted text ${pastes}`)])
  }

  function remove(ids: number[]): void {
    files.value = files.value.filter(({ id }) => !ids.includes(id))
    void call('forget-rosters', { ids })
  }

  function clear(): void {
    remove(files.value.map(({ id }) => id))
    everyone.value = {}
    page.value = pastes = 0
  }

  function change(id: number, edit: (file: FileChoices) => unknown): void {
    files.value.filter((file) => file.id === id).forEach(edit)
  }

  /** Another sheet, layout or heading line gives other cells, so fixes to the old ones are dropped. */
  function reshape(id: number, fixes: FileChoices['fixes']): void {
    change(id, (file) => Object.assign(file, { fixes, picks: {} }))
  }

  /** A field is read from one column, so any other that was given it lets go. */
  function mapColumn(id: number, column: number, field: SheetKey | null): void {
    change(id, ({ fixes }) => {
      const others = Object.entries(fixes.columns ?? {}).map(
        ([at, key]) => [at, key === field ? null : key] as const,
      )
      fixes.columns = { ...Object.fromEntries(others), [column]: field }
    })
  }

  function fixCell({ file, draft }: PreviewRow, field: SheetKey, text: string): void {
    change(file, ({ fixes }) => {
      const others = fixes.fields?.filter((fix) => fix.draft !== draft || fix.field !== field) ?? []
      fixes.fields = [...others, { draft, field, text }]
    })
  }

  function pick({ file, draft }: PreviewRow, picked: Picked): void {
    change(file, ({ picks }) => (picks[draft] = { ...picks[draft], ...picked }))
  }

  function pickAll(picked: Picked): void {
    Object.assign(everyone.value, picked)
    for (const own of files.value.flatMap(({ picks }) => Object.values(picks))) Object.assign(own, picked)
  }

  return {
    files,
    everyone,
    page,
    choose,
    offer,
    paste,
    remove,
    clear,
    reshape,
    mapColumn,
    fixCell,
    pick,
    pickAll,
  }
})
