import { sum } from '../core/basics/values'
import { itemised, percent, signed } from '../core/basics/words'
import type { RollRequest } from '../core/engine/requests'
import { mark } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { rollText } from '../dice/roll'
import { chanceOf, enumerate } from '../odds/enumerate'
import { staysHand } from '../resolver/wards'
import type { PlannedSwing } from './routines'

export interface SwingOdds {
  swing: PlannedSwing
  /** None for a swing that needs no roll. */
  request: RollRequest | undefined
  hits: number
  /** The mean, with its misses counted. */
  damage: number
}

/** The chance that no sanctuary stops the attack before its first swing. */
export function chanceToBegin(start: Context, attacker: string, target: string): number {
  function* begin(): Rule {
    if (yield* staysHand(attacker, target, ['attack'])) yield* mark('stopped')
  }
  return 1 - chanceOf(enumerate(start, begin), 'stopped')
}

/** That none of the swings comes off, each with its own chance, in an attack that `begins` only so often. */
export function chanceOfNone(chances: readonly number[], begins: number): number {
  return 1 - begins * (1 - chances.reduce((none, chance) => none * (1 - chance), 1))
}

/** The chance comes first. `misses` is the chance that no swing hits, and `begins` that any is made. */
export function summariseSwings(
  swings: readonly SwingOdds[],
  begins: number,
): {
  summary: string
  details: string[]
  misses: number
} {
  const misses = chanceOfNone(
    swings.map(({ hits }) => hits),
    begins,
  )
  const damage = Math.round(begins * swings.reduce((total, one) => total + one.damage, 0))
  const request = swings.find((one) => one.request)?.request
  const rolls = swings.map(
    ({ swing, request, hits }) =>
      `${swing.attack.name}${request ? ` ${signed(sum(request.parts))}` : ''}${request?.keep ? `, ${rollText(request)}` : ''}: ${percent(begins * hits)}`,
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
