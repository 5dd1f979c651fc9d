import { z } from 'zod'
import { replying } from './call'
import type { Line, Meter, Tone } from './views'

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
  'toggle-player-screen': replying<void>()(z.undefined()),
}
