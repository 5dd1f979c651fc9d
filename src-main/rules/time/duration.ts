import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { choose, now, refuse, type Rule } from '../core/engine/rule'
import { plural } from '../core/basics/words'
import { parseDice } from '../core/basics/dice'
import { rollAmount } from '../dice/roll'

export const ROUND = 6
export const MINUTE = 60
export const HOUR = 3600
export const DAY = 86_400

const UNITS: readonly [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(r|rds?|rnds?|rounds?)$/, ROUND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
  [/^(months?)$/, 30 * DAY],
  [/^(y|yrs?|years?)$/, 365 * DAY],
]

interface Span {
  terms: { amount: string; unit: number }[]
  perLevel: boolean
}

function parseSpan(words: string): Span | null {
  const [, body = '', perLevel] =
    /^(.*?)\.?\s*((?:\/|per )\s*level)?$/s.exec(words.trim().toLowerCase()) ?? []
  const term = /(\d*d\d+(?:\s*\+\s*\d+)?(?=\s*[a-z]{3})|\d+(?:\.\d+)?)\s*([a-z]+)[\s,]*(?:and\s+)?/gy
  const matches = [...body.matchAll(term)]
  if (matches.length === 0 || matches.map(([whole]) => whole).join('') !== body) return null
  const terms = matches.map(([, amount = '', unit = '']) => ({
    amount,
    unit: UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN,
  }))
  const longest = terms.reduce((total, { amount, unit }) => {
    const dice = parseDice(amount)
    return total + unit * (dice ? dice.count * dice.sides + dice.bonus : Number(amount))
  }, 0)
  return longest <= LIMITS.seconds ? { terms, perLevel: perLevel !== undefined } : null
}

/** Seconds, or words: "3 rounds", "1 h 30 min", "1d10 minutes", "1 round/level". */
export const duration = z
  .union([z.int().min(0).max(LIMITS.seconds), z.string().max(60)])
  .refine(
    (value) => typeof value === 'number' || parseSpan(value) !== null,
    'needs a time such as "3 rounds", "1 h 30 min" or "1d4 hours", of at most 100 years',
  )
export type Duration = z.infer<typeof duration>

function* levelFor(value: string, whose: string | null): Rule<number> {
  const known = (yield* now()).creatures.find(({ id }) => id === whose)?.level
  const label = `Whose level does “${value}” go by? Give that level`
  const form = { type: 'number', min: 1, max: LIMITS.level, suggested: 1 } as const
  return known ?? (yield* choose({ who: whose, purpose: 'level of a duration', label }, form))
}

/** The seconds in a checked duration, with its dice rolled. `level` is a number, or the id of whoever has it. */
export function* rollDuration(
  value: Duration,
  who: string | null,
  level: number | string | null = who,
): Rule<number> {
  if (typeof value === 'number') return value
  const span = parseSpan(value)
  let seconds = 0
  for (const { amount, unit } of span?.terms ?? []) {
    seconds += unit * (yield* rollAmount(amount, { who, purpose: 'duration', label: `Duration, ${value}` }))
  }
  if (span?.perLevel) seconds *= typeof level === 'number' ? level : yield* levelFor(value, level)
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
