import type { Account, GameEvent } from '../rules/core/world/events'
import type { Line, EntryText } from '../rules/core/journal/lines'
import type { RulesId } from '../rules/core/world/world'
import type { Recap } from './recap'

export interface Cover {
  campaign: string
  rules: RulesId
  rulesName: string
  players: boolean
}

export interface ReportSession {
  number: number
  title: string
  playedAt: string
  recap: Recap
}

export interface ReportEntry extends EntryText {
  /** Counts from 1 in each game session, so that no gap betrays a secret. */
  number: number
  title: string
  /** The type of its command; the players are not told it. */
  kind: string | null
  /** The turn moved on, and nothing came of it. */
  bareTurn: boolean
  /** It begins or resumes a fight. */
  opensFight: boolean
  clock: number
  time: string
  writtenAt: string
  fight: string | null
  round: number | null
  secret: boolean
  events: (Account & GameEvent)[]
}

/** A report is a stream of these: one cover, each game session followed by its entries, and one end. */
export type Piece =
  | { type: 'cover'; cover: Cover }
  | { type: 'session'; session: ReportSession }
  | { type: 'entry'; entry: ReportEntry }
  | { type: 'end' }

/** Gives the text for each piece of one report, in order. */
export type Writer = (piece: Piece) => string

export function sessionName({ number, title }: Pick<ReportSession, 'number' | 'title'>): string {
  return title ? `Session ${number}: ${title}` : `Session ${number}`
}

/** What the window shows as chips beside a line. A secret entry is marked once, on its heading. */
export function marksOf(line: Line, entry: ReportEntry): string[] {
  return [
    line.typed && 'typed dice',
    line.override && 'GM’s call',
    line.ruling && `ruling: ${line.ruling}`,
    line.secret && !entry.secret && 'GM only',
  ].filter((mark) => typeof mark === 'string')
}
