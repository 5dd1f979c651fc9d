import type { AppView, ViewUpdate } from '@api/app'
import type { Rulebook } from '@api/views'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { call, listen } from './bridge'
import { useNotices } from './notices'
import { nextPaint } from './paint'
import { updated } from './updates'

/** The latest view from the service. */
export const useApp = defineStore('app', () => {
  const view = shallowRef<AppView | null>(null)
  const rulebook = shallowRef<Rulebook | null>(null)
  let drawing: Promise<unknown> = Promise.resolve()

  listen('view', (text) => {
    const update = JSON.parse(text) as ViewUpdate
    // Sent for the page that this one replaced; a whole one is on its way.
    if (update.campaign && !update.rulebook && !view.value?.campaign) return
    rulebook.value = update.rulebook ?? rulebook.value
    // The first screen has no result to show, so its forecast need not wait.
    if (view.value?.campaign) drawing = nextPaint()
    view.value = updated(view.value, update)
  })
  listen('warning', (text) => useNotices().show({ text, tone: 'bad' }))
  void call('watch-view').then((first) => first.ok || useNotices().show({ text: first.message, tone: 'bad' }))

  /** Settles once the latest view is on the screen. Queries wait for it. */
  const drawn = (): Promise<unknown> => drawing
  const holdQueries = (until: Promise<unknown>): void => void (drawing = until)

  return { view, rulebook, drawn, holdQueries }
})
