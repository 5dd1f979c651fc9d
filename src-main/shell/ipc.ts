import type { IpcMainInvokeEvent } from 'electron'
import type { Handlers } from '../api/call'
import { calls, type CallName } from '../api/contract'
import { messageOf, Problem, type Result } from '../api/problem'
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
import { isOurPage } from './pages'

export type CallServer = (
  event: IpcMainInvokeEvent,
  name: unknown,
  input: unknown,
) => Promise<Result<unknown>>

export function callServer(state: AppState): CallServer {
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
    ...playerHandlers(state),
  }

  async function serve(
    { sender, senderFrame }: IpcMainInvokeEvent,
    name: unknown,
    input: unknown,
  ): Promise<unknown> {
    if (
      sender !== state.window?.webContents ||
      senderFrame !== sender.mainFrame ||
      !isOurPage(senderFrame.url)
    ) {
      throw new Problem('bad-sender', 'Only the console can ask for that.')
    }
    if (typeof name !== 'string' || !Object.hasOwn(calls, name))
      throw new Problem('bad-request', 'There is no such request.')
    const parsed = calls[name as CallName].schema.safeParse(input)
    if (!parsed.success) throw new Problem('bad-request', `${validationMessage(parsed.error)}.`)
    return handlers[name as CallName](parsed.data as never)
  }

  return async (event, name, input) => {
    try {
      return { ok: true, value: await serve(event, name, input) }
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
