import { sum } from '../core/basics/values'
import { itemised, percent, signed } from '../core/basics/words'
import type { RollRequest } from '../core/engine/requests'
import { rollText } from '../dice/roll'
import type { PlannedSwing } from './routines'

export interface SwingOdds {
  swing: PlannedSwing
  /** None for a swing that needs no roll. */
  request: RollRequest | undefined
  hits: number
  /** The mean, with its misses counted. */
  damage: number
}

/** The chance comes first. `misses` is the chance that every swing does. */
export function summariseSwings(swings: readonly SwingOdds[]): {
  summary: string
  details: string[]
  misses: number
} {
  const misses = swings.reduce((none, { hits }) => none * (1 - hits), 1)
  const damage = Math.round(swings.reduce((total, one) => total + one.damage, 0))
  const request = swings.find((one) => one.request)?.request
  const rolls = swings.map(
    ({ swing, request, hits }) =>
      `${swing.attack.name}${request ? ` ${signed(sum(request.parts))}` : ''}${request?.keep ? `, ${rollText(request)}` : ''}: ${percent(hits)}`,
  )
  return {
    summary: `${percent(1 - misses)} to hit${swings.length > 1 ? ' at least once' : ''} · about ${damage} damage`,
    details: [
      [...new Set(rolls)].join(' · ') + (request?.dc ? ` against ${request.against} ${sum(request.dc)}` : ''),
      ...(request?.dc && request.parts.length + request.dc.length > 2
        ? [`${itemised(request.parts)} against ${itemised(request.dc)}`]
        : []),
    ],
    misses,
  }
}
