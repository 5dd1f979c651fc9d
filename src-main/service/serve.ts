import type { Handlers } from '../api/call'
import { calls, type CallName } from '../api/contract'
import { messageOf, Problem } from '../api/problem'
import { validationMessage } from '../rules/core/basics/validation'
import { hasCode } from '../store/failure'
import type { AppState } from './app-state'
import { appHandlers } from './handlers/app'
import { correctionHandlers } from './handlers/corrections'
import { downtimeHandlers } from './handlers/downtime'
import { fileHandlers } from './handlers/files'
import { journalHandlers } from './handlers/journal'
import { libraryHandlers } from './handlers/library'
import { playHandlers } from './handlers/play'
import { playerHandlers } from './handlers/player'
import { rosterHandlers } from './handlers/roster'
import { spellHandlers } from './handlers/spells'
import { tableHandlers } from './handlers/tables'
import type { Service } from './link'
import type { PlayerFeed } from './player-feed'

export function callServer(state: AppState, players: PlayerFeed): Service['serve'] {
  const handlers: Handlers<typeof calls> = {
    ...appHandlers(state),
    ...fileHandlers(state),
    ...playHandlers(state),
    ...downtimeHandlers(state),
    ...correctionHandlers(state),
    ...journalHandlers(state),
    ...rosterHandlers(state),
    ...spellHandlers(state),
    ...tableHandlers(state),
    ...libraryHandlers(state),
    ...playerHandlers(players),
  }

  async function serve(name: unknown, input: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(calls, name))
      throw new Problem('bad-request', 'There is no such request.')
    const parsed = calls[name as CallName].schema.safeParse(input)
    if (!parsed.success) throw new Problem('bad-request', `${validationMessage(parsed.error)}.`)
    return handlers[name as CallName](parsed.data as never)
  }

  return async (name, input) => {
    try {
      return { ok: true, value: await serve(name, input) }
    } catch (error) {
      if (hasCode(error, 'file-gone', 'file-changed')) state.monitor?.fileLost(error)
      if (error instanceof Problem)
        return { ok: false, code: error.code, message: error.message, overridable: error.overridable }
      console.error(error)
      return {
        ok: false,
        code: 'unexpected',
        message: `Something went wrong: ${messageOf(error)}`,
        overridable: false,
      }
    }
  }
}
