import { damageTerms, termsOf, valueOf, type Amount, type Scale, type Term } from '../core/basics/amount'
import type { DamageType, Piece } from '../core/basics/damage-types'
import { diceText } from '../core/basics/dice'
import { sum, type Audience } from '../core/basics/values'
import type { RollRequest } from '../core/engine/requests'
import { resultOf, type Called } from '../core/engine/called'
import { emit, type Rule } from '../core/engine/rule'
import type { RulingId } from '../core/world/vocabulary'

export interface Roll {
  /** The dice alone: their sum, or the one that was kept. */
  natural: number
  total: number
  /** The total less the DC: 0 or more passes. */
  margin: number
  passed: boolean
  /** The terms of a total that a player called out. */
  called?: number[]
}

type Asked = Pick<RollRequest, 'who' | 'purpose' | 'label' | 'dice'> &
  Partial<Pick<RollRequest, 'keep' | 'parts' | 'dc' | 'against' | 'threat' | 'bands'>> & {
    ruling?: RulingId
    audience?: Audience
  }

export function rollText({ dice, keep }: Pick<RollRequest, 'dice' | 'keep'>): string {
  return keep && dice.count > 1 ? `${keep} of ${diceText(dice)}` : diceText(dice)
}

interface Thrown {
  faces: number[]
  typed: boolean
}
type Result = Thrown & Pick<Roll, 'natural' | 'total' | 'called'>

function asThrown(request: RollRequest, { faces, typed }: Thrown): Result {
  const natural = request.keep
    ? Math[request.keep === 'highest' ? 'max' : 'min'](...faces)
    : faces.reduce((a, b) => a + b, 0)
  return { faces, typed, natural, total: natural + request.dice.bonus + sum(request.parts) }
}

function asCalled(request: RollRequest, given: Called): Result {
  const faces = typeof given.natural === 'number' ? [given.natural] : []
  return {
    faces,
    typed: true,
    ...resultOf(request, given),
    ...(given.terms.length > 0 && { called: given.terms }),
  }
}

/** Asks for dice and journals them with their labelled parts. */
export function* roll({ ruling, audience, ...asked }: Asked): Rule<Roll> {
  const { who, label, dice, dc, against } = asked
  const parts = asked.parts ?? []
  const modifier = dice.bonus + sum(parts)
  const bands = [...(asked.bands ?? []), ...(dc ? [sum(dc) - modifier] : [])]
  const request: RollRequest = { kind: 'roll', ...asked, parts, bands }
  const given = (yield request) as Called | Thrown
  const { natural, total, ...shown } = 'terms' in given ? asCalled(request, given) : asThrown(request, given)
  yield* emit(
    {
      type: 'rolled',
      who,
      label,
      dice: rollText(asked),
      ...shown,
      natural,
      parts,
      total,
      ...(dc && { dc }),
      ...(against && { against }),
      ...(ruling && { ruling }),
    },
    audience,
  )
  const margin = total - sum(dc ?? [])
  return { natural, total, margin, passed: margin >= 0, called: shown.called }
}

type About = Pick<Asked, 'who' | 'purpose' | 'label' | 'parts'>

/** A term's dice and bonus, before anything multiplies or divides them. */
export function* throwTerm({ count, sides, bonus, times, divisor }: Term, about: About): Rule<number> {
  if (count === 0) return bonus + sum(about.parts ?? [])
  const then = times ? `, to be multiplied by ${times}` : divisor ? `, to be divided by ${divisor}` : ''
  return (yield* roll({ ...about, label: about.label + then, dice: { count, sides, bonus } })).total
}

/** A fixed amount as it is; dice are rolled. Never below 0. */
export function* rollAmount(amount: Amount, about: About, scale?: Scale): Rule<number> {
  let total = 0
  for (const term of termsOf(amount, scale)) total += valueOf(term, yield* throwTerm(term, about))
  return Math.max(0, total)
}

/** One for each of the amount's types. What names none is of `type`. */
export function* rollPieces(amount: Amount, about: About, type?: DamageType): Rule<Piece[]> {
  const pieces: Piece[] = []
  for (const term of damageTerms(amount, type))
    pieces.push({
      amount: Math.max(0, valueOf(term, yield* throwTerm(term, about))),
      type: term.type,
    })
  return pieces
}
