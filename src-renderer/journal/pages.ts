import type { JournalPage, JournalQuery } from '@api/journal'
import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { useCampaign } from '../state/campaign'
import { ask } from '../state/notices'

export type Filter = Omit<JournalQuery, 'after'>
export type Row = JournalPage['entries'][number]

interface Pages {
  rows: ShallowRef<Row[]>
  loading: Ref<boolean>
  /** Rises when the rows have been replaced by those of another filter. */
  restarts: Ref<number>
  more(): Promise<void>
  togglePin(row: Row): Promise<void>
}

/** The entries that pass a filter, fetched a page at a time as the GM scrolls. */
export function usePages(filter: () => Filter): Pages {
  const campaign = useCampaign()
  const rows = shallowRef<Row[]>([])
  const loading = ref(false)
  const restarts = ref(0)
  let next: number | null = null
  let latest = 0

  /** False if a later fetch overtook it. */
  async function fetchAfter(after: number | null, kept: Row[], least: number): Promise<boolean> {
    const ticket = ++latest
    loading.value = true
    const fetched: Row[] = []
    do {
      const page = await ask('journal-page', { ...filter(), after })
      if (ticket !== latest) return false
      fetched.push(...(page?.entries ?? []))
      after = page?.next ?? null
    } while (after !== null && fetched.length < least)
    next = after
    rows.value = kept.concat(fetched)
    loading.value = false
    return true
  }

  async function more(): Promise<void> {
    if (next !== null && !loading.value) await fetchAfter(next, rows.value, 0)
  }

  async function togglePin({ id, pinned }: Row): Promise<void> {
    if ((await ask('pin-entry', { entry: id, pinned: !pinned })) === null) return
    rows.value = rows.value.map((row) => (row.id === id ? { ...row, pinned: !pinned } : row))
  }

  watch(
    () => JSON.stringify(filter()),
    async () => (await fetchAfter(null, [], 0)) && restarts.value++,
    { immediate: true },
  )
  // As many as were shown, so that the GM keeps their place.
  watch(
    () => campaign.view.revision,
    () => fetchAfter(null, [], rows.value.length + 1),
  )

  return { rows, loading, restarts, more, togglePin }
}
