import type { z } from 'zod'
import { appCalls } from './app'
import type { ReplyOf } from './call'
import { correctionCalls } from './corrections'
import { downtimeCalls } from './downtime'
import { fileCalls } from './files'
import { journalCalls } from './journal'
import { libraryCalls } from './library'
import { playCalls } from './play'
import { playerCalls } from './player'
import type { Result } from './problem'
import { rosterCalls } from './roster'
import { spellCalls } from './spells'
import { tableCalls } from './tables'

/** Everything that the console's window can ask of the service. */
export const calls = {
  ...appCalls,
  ...fileCalls,
  ...playCalls,
  ...downtimeCalls,
  ...correctionCalls,
  ...journalCalls,
  ...rosterCalls,
  ...spellCalls,
  ...tableCalls,
  ...libraryCalls,
  ...playerCalls,
}

export type CallName = keyof typeof calls
export type InputOf<Name extends CallName> = z.input<(typeof calls)[Name]['schema']>
export type OutputOf<Name extends CallName> = ReplyOf<(typeof calls)[Name]>

/** Everything that the service sends unasked. */
export interface Pushes {
  /** A `ViewUpdate` as JSON: one string crosses into the page far faster than thousands of objects. */
  view: string
  /** The id of the action that was picked from the native menu. */
  menu: string
  /** How far a long job has come, from 0 to 1. */
  progress: number
  /** The same, for an import to the library. */
  'library-progress': number
  /** Something that went wrong in the background. */
  warning: string
}

export interface Bridge {
  call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<Result<OutputOf<Name>>>
  /** Gives back the way to stop listening. */
  on<Name extends keyof Pushes>(name: Name, listener: (payload: Pushes[Name]) => void): () => void
}
