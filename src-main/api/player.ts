import { z } from 'zod'
import type { Brief } from '../export/brief'
import { anyCommand } from './actions'
import { replying } from './call'
import type { ForecastView, Line, Meter, Tone } from './views'

/** All that the player screen is ever sent. */
export interface PlayerView {
  name: string
  time: string
  fight: {
    name: string
    round: number
    order: { name: string; party: boolean; turn: boolean; state: 'delay' | 'ready' | 'down' | null }[]
  } | null
  party: { name: string; turn: boolean; hp: { current: number; max: number } | null; meters: Meter[] }[]
  /** A cast that a player is weighing up. */
  odds: (Pick<ForecastView, 'summary' | 'bars' | 'targets' | 'ways' | 'advice'> & { title: string }) | null
  /** Where we left off, while the GM has it on show. */
  page: Brief | null
  result: {
    title: string
    verdict: { text: string; tone: Tone } | null
    lines: Pick<Line, 'segments' | 'tone'>[]
  } | null
}

/** That window can listen, and nothing else. The view is null while no campaign is open. */
export interface PlayerBridge {
  onView(listener: (view: PlayerView | null) => void): void
}

export const playerCalls = {
  /** The players' version, until the campaign next changes. It opens the player screen if need be. */
  'show-left-off': replying<void>()(z.object({ shown: z.boolean() })),
  'toggle-player-screen': replying<void>()(z.undefined()),
  /** Until the campaign next changes. It opens the player screen if need be. */
  'show-odds': replying<void>()(z.object({ command: anyCommand.nullable() })),
}
