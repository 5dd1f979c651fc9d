/** Rolling a spell's amounts and times. */
import type { Rule } from '../core/engine/rule'
import { say } from '../core/engine/narrate'
import { listed } from '../core/basics/words'
import { d, type Dice } from '../core/basics/dice'
import { roll } from '../dice/roll'
import { ROUND } from '../time/duration'
import { altered, needsRoll, type Alterations } from '../resolver/alterations'
import { scaled, type Formula } from './formula'
import type { Outcome } from './outcome'
import { readSpan } from './span'
import type { SpellCast } from './spell-cast'

export type WithAmount = Extract<Outcome, { amount: Formula }>

export function diceOf({ scale }: SpellCast, amount: Formula, times = 1): Dice {
  const { count, sides, bonus } = scaled(amount, scale)
  return d(sides, count * times, bonus * times)
}

const WAYS = ['maximized', 'minimised', 'empowered', 'halved'] as const

export function* rollAltered(
  how: Alterations & { who: string | null },
  dice: Dice,
  purpose: string,
  label: string,
): Rule<number> {
  const { who } = how
  const rolled = needsRoll(how, dice) ? (yield* roll({ who, purpose, label, dice })).total : 0
  const amount = altered(how, dice, rolled)
  const ways = WAYS.filter((way) => how[way])
  if (ways.length > 0 && dice.count > 0) yield* say(`${label}, ${listed(ways)}: ${amount}`, { who })
  return amount
}

const LABELS: Record<WithAmount['kind'], string> = {
  damage: 'Damage',
  healing: 'Healing',
  'temp-hp': 'Temporary hit points',
  modifier: 'Points',
  'ability-damage': 'Ability damage',
}

export function rollOutcome(cast: SpellCast, { kind, amount }: WithAmount, times = 1): Rule<number> {
  return rollAltered(cast, diceOf(cast, amount, times), `spell ${kind}`, LABELS[kind])
}

/** In whole rounds, and at least one. */
export function stretched(seconds: number, by = 1): number {
  return by === 1 || seconds === 0 ? seconds : Math.max(1, Math.floor((seconds * by) / ROUND)) * ROUND
}

/** Seconds, or null for words that are no length of time. A time is neither empowered nor halved with the numbers. */
export function* rollSpan(cast: SpellCast, words: string): Rule<number | null> {
  const span = readSpan(words)
  if (!span) return null
  const { who, minimised, scale, stretch } = cast
  const units = yield* rollAltered({ who, minimised }, diceOf(cast, span.amount), 'duration', 'Duration')
  return stretched(Math.max(0, units) * span.unit * (span.perLevel ? scale.level : 1), stretch)
}
