import type { AppView } from '@api/app'
import type { Rulebook } from '@api/views'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { call, listen } from './bridge'
import { useNotices } from './notices'

/** The latest view from the main process. */
export const useApp = defineStore('app', () => {
  const view = shallowRef<AppView | null>(null)
  const rulebook = shallowRef<Rulebook | null>(null)
  let latest: AppView | null = null

  /** A campaign is shown only together with its own rulebook. */
  async function receive(next: AppView): Promise<void> {
    latest = next
    if (next.campaign && next.campaign.rules !== rulebook.value?.id) {
      const book = await call('rulebook')
      if (latest !== next || !book.ok) return
      rulebook.value = book.value
    }
    view.value = next
  }

  listen('view', receive)
  listen('warning', (text) => useNotices().show({ text, tone: 'bad' }))
  void call('view').then((first) =>
    first.ok ? receive(first.value) : useNotices().show({ text: first.message, tone: 'bad' }),
  )

  return { view, rulebook }
})
