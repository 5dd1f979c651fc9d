/** Rolling a delivery's amounts and times. */
import { termsOf, valueOf, type Amount, type Term } from '../core/basics/amount'
import type { Piece } from '../core/basics/damage-types'
import { listed } from '../core/basics/words'
import { say } from '../core/engine/narrate'
import type { Rule } from '../core/engine/steps'
import { throwTerm } from '../dice/roll'
import { isSpan, rollDuration, ROUND } from '../time/duration'
import { altered, needsRoll } from '../core/basics/alterations'
import type { Delivery } from './delivery'
import type { Outcome, OutcomeOf } from './outcome'

export function termsIn({ scale }: Delivery, amount: Amount, times = 1): Term[] {
  return termsOf(amount, scale).map((term) => ({
    ...term,
    count: term.count * times,
    bonus: term.bonus * times,
  }))
}

const WAYS = ['maximized', 'minimised', 'empowered', 'halved'] as const

/** One for each of the amount's types. `times` multiplies its dice, as for a critical hit. */
export function* rollAltered(
  how: Delivery,
  amount: Amount,
  purpose: string,
  label: string,
  times = 1,
): Rule<Piece[]> {
  const { who } = how
  const ways = WAYS.filter((way) => how[way])
  const pieces: Piece[] = []
  for (const term of termsIn(how, amount, times)) {
    const rolled = needsRoll(how, term) ? yield* throwTerm(term, { who, purpose, label }) : 0
    const value = valueOf(term, altered(how, term, rolled))
    if (ways.length > 0 && term.count > 0) yield* say(`${label}, ${listed(ways)}: ${value}`, { who })
    pieces.push({ amount: value, type: term.type })
  }
  return pieces
}

const LABELS = {
  damage: 'Damage',
  healing: 'Healing',
  'temp-hp': 'Temporary hit points',
  modifier: 'Points',
  'ability-damage': 'Ability damage',
}
export type WithAmount = OutcomeOf<keyof typeof LABELS>

export function rollOutcome(delivery: Delivery, { kind, amount }: WithAmount, times = 1): Rule<Piece[]> {
  return rollAltered(delivery, amount, delivery.purpose ?? `${delivery.kind} ${kind}`, LABELS[kind], times)
}

/** In whole rounds, and at least one. */
export function stretched(seconds: number, by = 1): number {
  return by === 1 || seconds === 0 ? seconds : Math.max(1, Math.floor((seconds * by) / ROUND)) * ROUND
}

/** Null seconds last until something ends them, which `until` may name. */
export interface Span {
  seconds: number | null
  until: string
}

/** A delivery while it lands. Each amount and time is rolled once, for all the targets. */
export interface Resolving {
  delivery: Delivery
  amounts: Map<Outcome, Piece[]>
  spans: Map<string, Span>
}

export function* amountOf({ delivery, amounts }: Resolving, one: WithAmount): Rule<Piece[]> {
  const pieces = amounts.get(one) ?? (yield* rollOutcome(delivery, one))
  amounts.set(one, pieces)
  return pieces
}

export const UNTIL: Record<string, string | undefined> = {
  permanent: 'for good',
  concentration: 'while the caster concentrates',
}

/** Without `words`, the delivery's own duration. A time is neither empowered nor halved with the numbers. */
export function* spanOf({ delivery, spans }: Resolving, words?: string): Rule<Span> {
  const { who, scale, seconds, stretch, minimised, lasts = '' } = delivery
  if (words === undefined && seconds !== undefined)
    return { seconds: seconds && stretched(seconds, stretch), until: '' }
  const key = words ?? lasts
  const span = spans.get(key) ?? {
    seconds: isSpan(key) ? stretched(yield* rollDuration(key, who, scale ?? who, minimised), stretch) : null,
    until: UNTIL[key] ?? '',
  }
  spans.set(key, span)
  return span
}
