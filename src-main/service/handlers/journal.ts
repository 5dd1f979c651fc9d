import type { Handlers } from '../../api/call'
import type { journalCalls } from '../../api/journal'
import { Problem } from '../../api/problem'
import type { Watch } from '../../campaign/journal/log'
import { journalOf } from '../../campaign/journal/journal'
import { sessionsIn } from '../../store/journal-sessions'
import type { AppState } from '../app-state'

export function journalHandlers(state: AppState): Handlers<typeof journalCalls> {
  let running: AbortController | null = null

  /** One export at a time. Gives null if it was cancelled. */
  async function exporting<Value>(
    work: (exporter: typeof import('../export-log'), watch: Watch) => Promise<Value>,
  ): Promise<Value | null> {
    if (running) throw new Problem('busy', 'Another export is still running.')
    const { signal } = (running = new AbortController())
    let shown = 0
    function progress(share: number): void {
      if (share - shown >= 0.01) state.push('progress', (shown = share))
    }
    try {
      return await work(await import('../export-log'), { signal, progress })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      running = null
    }
  }

  return {
    'journal-sessions': () => sessionsIn(state.open.store),
    'journal-page': (query) => journalOf(state.open).page(query),
    'prepare-search': () => journalOf(state.open).catchUp(),
    'pin-entry': ({ entry, pinned }) => journalOf(state.open).pin(entry, pinned),
    recap: ({ session }) => journalOf(state.open).recap(session),
    brief: ({ session, players }) => journalOf(state.open).brief(state.open, session, players),
    'export-log': (request) => exporting(({ saveLog }, watch) => saveLog(state, request, watch)),
    'copy-log': async (request) =>
      (await exporting(({ copyLog }, watch) => copyLog(state, request, watch))) ?? false,
    'cancel-export': () => running?.abort(),
  }
}
