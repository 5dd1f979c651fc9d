/** What the enumerator finds, and how a command puts that into words. */
import type { GameEvent } from '../world/events'
import type { Refusal } from './refusals'
import type { Option, RollRequest } from './requests'
import type { Tone } from '../basics/values'

export interface Odds {
  refusal: Refusal | null
  /** The chance of each outcome that the rule marks. Empty when there were too many paths to follow. */
  marks: Map<string, number>
  /** The chance of each aside, by its description. */
  skipped: Map<string, number>
  /** Each roll that can be asked for, as first met. */
  rolls: RollRequest[]
  /** What happens before the first die, whatever the dice say. */
  certain: GameEvent[]
}

export interface Bar {
  label: string
  chance: number
  tone: Tone
}

/** What a spell is likely to do to one of its targets. */
export interface TargetOdds {
  id: string
  /** That it takes hold in full. */
  chance: number
  /** The mean of what gets through. Null for a spell that deals it none. */
  damage: number | null
  /** Why it cannot be affected, if it cannot. */
  note: string
}

/** A command's odds in words. Whatever a command leaves out is filled in from its rolls. */
export interface OddsSummary {
  /** One line: cost, roll and DC. */
  summary?: string
  /** The labelled parts behind the summary. */
  details?: string[]
  /** Outcomes that add up to 1. */
  bars?: Bar[]
  targets?: TargetOdds[]
  /** The chance of the rule set's bad reaction for its first target, which the summary words. */
  setback?: number
  /** What the app will not apply. */
  caveat?: string
  /** The one change that would help most. */
  advice?: string
  /** What its button should say, if not the usual word. */
  verb?: string
  /** The ways to pay for it, each with its risks, when more than one would do. */
  ways?: Option[]
  /** Further chances and warnings. */
  notes?: string[]
  /** Show what is sure to happen, line by line. Commands without a summary of their own always do. */
  showCertain?: boolean
  /** What the GM may have meant: the arguments that would change. */
  offer?: { label: string; change: Record<string, unknown> }
}
