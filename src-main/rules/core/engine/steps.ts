import type { Report } from '../world/vocabulary'
import type { Account, Change } from '../world/events'
import type { Phrase } from '../journal/phrase'
import type { Refusal } from './refusals'
import type { Request } from './requests'
import type { Audience } from '../basics/values'

export interface EventStep {
  kind: 'event'
  event: Change | Account
  audience?: Audience
  /** Its text, with what that mentions. */
  words?: Phrase
  incidental?: boolean
  /** The players do not learn of the change. */
  secret?: boolean
}

export type Step =
  | Request
  | { kind: 'look' }
  | EventStep
  | { kind: 'report'; report: Report }
  /** Answered with the world as it was last settled, or null if nothing has happened since. */
  | { kind: 'unsettled' }
  /** Answered with the reports made since then. */
  | { kind: 'settled' }
  | { kind: 'id'; prefix: string; next: number }
  | { kind: 'taken'; key: string; value: unknown }
  | { kind: 'played-as'; args: object }
  | { kind: 'refuse'; refusal: Refusal }
  | { kind: 'mark'; outcome: string }
  | { kind: 'outside-odds'; description: string }

/** A rule asks for what it needs and tells what happens; a driver answers. It never rolls. */
export type Rule<Result = void> = Generator<Step, Result, unknown>
