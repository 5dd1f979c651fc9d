import type { RollRequest } from '../core/engine/requests'
import { emit, type Rule } from '../core/engine/rule'
import { sum, type Audience } from '../core/basics/values'
import type { RulingId } from '../core/world/vocabulary'
import { diceText, parseAmount, type Amount } from '../core/basics/dice'

export interface Roll {
  /** The dice alone: their sum, or the one that was kept. */
  natural: number
  total: number
  /** The total less the DC: 0 or more passes. */
  margin: number
  passed: boolean
}

type Asked = Pick<RollRequest, 'who' | 'purpose' | 'label' | 'dice'> &
  Partial<Pick<RollRequest, 'keep' | 'parts' | 'dc' | 'against' | 'bands'>> & {
    ruling?: RulingId
    audience?: Audience
  }

export function rollText({ dice, keep }: Pick<RollRequest, 'dice' | 'keep'>): string {
  return keep && dice.count > 1 ? `${keep} of ${diceText(dice)}` : diceText(dice)
}

/** Asks for dice and journals them with their labelled parts. */
export function* roll({ ruling, audience, ...asked }: Asked): Rule<Roll> {
  const { who, label, dice, keep, dc, against } = asked
  const parts = asked.parts ?? []
  const modifier = dice.bonus + sum(parts)
  const bands = [...(asked.bands ?? []), ...(dc ? [sum(dc) - modifier] : [])]
  const { faces, typed } = (yield { kind: 'roll', ...asked, parts, bands }) as {
    faces: number[]
    typed: boolean
  }
  const natural = keep ? Math[keep === 'highest' ? 'max' : 'min'](...faces) : faces.reduce((a, b) => a + b, 0)
  const total = natural + modifier
  yield* emit(
    {
      type: 'rolled',
      who,
      label,
      dice: rollText(asked),
      faces,
      natural,
      parts,
      total,
      typed,
      ...(dc && { dc }),
      ...(against && { against }),
      ...(ruling && { ruling }),
    },
    audience,
  )
  const margin = total - sum(dc ?? [])
  return { natural, total, margin, passed: margin >= 0 }
}

/** A fixed amount as it is; dice are rolled. Never below 0. */
export function* rollAmount(
  amount: Amount,
  about: { who: string | null; purpose: string; label: string },
): Rule<number> {
  const parsed = parseAmount(amount)
  if (!parsed) return Number(amount)
  const { divisor, ...dice } = parsed
  const label = divisor > 1 ? `${about.label}, to be divided by ${divisor}` : about.label
  const total = dice.count > 0 ? (yield* roll({ ...about, label, dice })).total : dice.bonus
  return Math.max(0, Math.floor(total / divisor))
}
