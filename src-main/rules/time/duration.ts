import { z } from 'zod'
import {
  amountText,
  HIGH_SCALE,
  parseAmount,
  quantityOf,
  rangeOf,
  termsOf,
  type Amount,
  type Scale,
} from '../core/basics/amount'
import { LIMITS } from '../core/basics/limits'
import { plural } from '../core/basics/words'
import { choose, now, refuse, type Rule } from '../core/engine/rule'
import type { World } from '../core/world/world'
import { rollAmount } from '../dice/roll'

export const ROUND = 6
export const MINUTE = 60
export const HOUR = 3600
export const DAY = 86_400
const MONTH = 30 * DAY
const YEAR = 365 * DAY

const UNITS: Record<string, number> = {
  's|secs?|seconds?': 1,
  'r|rds?|rnds?|rounds?': ROUND,
  'm|mins?|minutes?': MINUTE,
  'h|hrs?|hours?': HOUR,
  'd(?!\\d)|days?': DAY,
  'w|wks?|weeks?': 7 * DAY,
  'months?': MONTH,
  'y|yrs?|years?': YEAR,
}
const SECONDS = Object.values(UNITS)
const TERM = new RegExp(
  `(?<amount>.+?)(?<=[\\d)\\s])(?:(${Object.keys(UNITS).join(')|(')}))(?![a-z])\\.?` +
    '(?<per>\\s*(?:/|per )\\s*(?<levels>[1-9])?\\s*(?:caster )?levels?)?[\\s,]*(?:and\\s+|(?<plus>\\+|plus)\\s*)?',
  'gy',
)

interface SpanTerm {
  amount: Amount
  /** In seconds. */
  unit: number
  /** It counts once for this many levels. */
  levels?: number
}

/**
 * The one grammar for lengths of time: "3 rounds", "1 h 30 min", "1d4+1 rounds", "1 round/level + 1 round", "(Power)
 * minutes". Null for anything else, or for over 100 years. Without a scale, only "/level" may name a level.
 */
export function parseSpan(words: string, scale?: Scale): SpanTerm[] | null {
  // With so short a unit after it, the d of "2d4h" is days.
  const body = words
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)d(?=\d+\s*[a-z]{1,2}\b(?! ?\d+ [a-z]{3}))/, 'd ')
  const matches = [...body.matchAll(TERM)]
  if (matches.length === 0 || matches.map(([whole]) => whole).join('') !== body) return null
  const terms: SpanTerm[] = []
  let [longest, since] = [0, 0]
  for (const match of matches) {
    const { amount = '', per, levels = 1, plus } = match.groups ?? {}
    const unit = SECONDS[match.slice(2).findIndex(Boolean)] ?? 0
    const term = /^\d+\.\d+\s*$/.test(amount) ? { amount: 1, unit: unit * Number(amount) } : { amount, unit }
    const { most } = rangeOf(term.amount, scale)
    if (!parseAmount(term.amount, scale) || (!scale && most < 0)) return null
    longest += most * term.unit
    terms.push(term)
    if (per) for (const one of terms.slice(since)) one.levels = Number(levels)
    if (per ?? plus) since = terms.length
  }
  return longest <= LIMITS.seconds ? terms : null
}

/** Seconds, or words. */
export const duration = z
  .union([z.int().min(0).max(LIMITS.seconds), z.string().max(60)])
  .refine(
    (value) => typeof value === 'number' || parseSpan(value) !== null,
    'needs a time such as "3 rounds", "1 h 30 min" or "1d4 hours", of at most 100 years',
  )
export type Duration = z.infer<typeof duration>

/** A length of time, which may grow with the caster. */
export function isSpan(words: string): boolean {
  return parseSpan(words, HIGH_SCALE) !== null
}

/** A span, or one of `words`. */
export function spanOr(...words: string[]): z.ZodString {
  return z
    .string()
    .max(80)
    .refine(
      (value) => words.includes(value) || isSpan(value),
      `needs a time such as “1 round/level”, “1d4+1 rounds” or “(Power) minutes”, or one of: ${words.join(', ')}`,
    )
}

function secondsIn({ unit, levels }: SpanTerm, units: number, level: number): number {
  return Math.max(0, units) * unit * (levels ? Math.max(1, Math.floor(level / levels)) : 1)
}

/** For one caster, with no dice to roll. Null if there are some, or for what is no length of time. */
export function fixedSeconds(words: string, scale: Scale): number | null {
  const terms = parseSpan(words, scale)
  if (!terms || terms.some(({ amount }) => termsOf(amount, scale).some(({ count }) => count > 0))) return null
  return terms.reduce((total, one) => total + secondsIn(one, quantityOf(one.amount, scale), scale.level), 0)
}

/** For one caster, with the dice that are left to roll: "2d4 rounds". */
export function rolledSpanText(words: string, scale: Scale): string {
  return (parseSpan(words, scale) ?? []).reduce(
    (text, { amount }) => text.replace(String(amount).trim(), amountText(amount, scale)),
    words.toLowerCase(),
  )
}

/** A month is then as long as the calendar's commonest, and a year as long as its common year. */
function byCalendar(term: SpanTerm, calendar: World['calendar']): SpanTerm {
  if (!calendar || (term.unit !== MONTH && term.unit !== YEAR)) return term
  const lengths = calendar.months.filter(({ feast, days }) => !feast && days > 0).map(({ days }) => days)
  const [commonest] = [...Map.groupBy(lengths, (days) => days).values()].sort((a, b) => b.length - a.length)
  const year = calendar.months.reduce((total, { days }) => total + days, 0)
  return { ...term, unit: DAY * (term.unit === YEAR ? year : (commonest?.[0] ?? year)) }
}

function* levelFor(value: string, whose: string | null): Rule<number> {
  const known = (yield* now()).creatures.find(({ id }) => id === whose)?.level
  const label = `Whose level does “${value}” go by? Give that level`
  const form = { type: 'number', min: 1, max: LIMITS.level, suggested: 1 } as const
  return known ?? (yield* choose({ who: whose, purpose: 'level of a duration', label }, form))
}

/**
 * The seconds in a checked duration, with its dice rolled. `level` is a number, a caster's scale, or the id of whoever
 * has it. With `least`, every die counts as 1.
 */
export function* rollDuration(
  value: Duration,
  who: string | null,
  level: number | Scale | string | null = who,
  least = false,
): Rule<number> {
  if (typeof value === 'number') return value
  const scale =
    typeof level === 'number' ? { level, power: 0 } : level && typeof level === 'object' ? level : undefined
  const about = {
    who,
    purpose: 'duration',
    label: `Duration, ${scale ? rolledSpanText(value, scale) : value}`,
  }
  const { calendar } = yield* now()
  const rolled: [SpanTerm, number][] = []
  for (const term of parseSpan(value, scale) ?? []) {
    const amount = least ? amountText(term.amount, scale).replace(/d\d+/g, 'd1') : term.amount
    rolled.push([byCalendar(term, calendar), yield* rollAmount(amount, about, scale)])
  }
  const asked = !scale && rolled.some(([{ levels }]) => levels)
  const known = asked ? yield* levelFor(value, typeof level === 'string' ? level : null) : (scale?.level ?? 1)
  const seconds = rolled.reduce((total, [term, units]) => total + secondsIn(term, units, known), 0)
  if (seconds > LIMITS.seconds) yield* refuse('bad-input', `“${value}” comes to more than 100 years.`)
  return Math.round(seconds)
}

/** The two largest units: "4 rounds", "9 min", "3 h 10 min", "2 days 4 h". */
export function durationText(seconds: number): string {
  const pair = (
    size: number,
    large: (amount: number) => string,
    smallSize: number,
    small: (amount: number) => string,
  ): string => {
    const rest = Math.floor((seconds % size) / smallSize)
    return [large(Math.floor(seconds / size)), ...(rest ? [small(rest)] : [])].join(' ')
  }
  const hours = (amount: number): string => `${amount} h`
  const minutes = (amount: number): string => `${amount} min`
  if (seconds >= DAY) return pair(DAY, (amount) => plural(amount, 'day'), HOUR, hours)
  if (seconds >= HOUR) return pair(HOUR, hours, MINUTE, minutes)
  if (seconds >= 10 * MINUTE) return minutes(Math.floor(seconds / MINUTE))
  if (seconds >= 2 * MINUTE || seconds === MINUTE) return pair(MINUTE, minutes, 1, (amount) => `${amount} s`)
  return seconds % ROUND === 0 ? plural(seconds / ROUND, 'round') : `${seconds} s`
}

export function dayOf(clock: number): number {
  return Math.floor(clock / DAY) + 1
}

export function spanWords(value: Duration): string {
  return typeof value === 'number' ? `${value} s` : value
}
