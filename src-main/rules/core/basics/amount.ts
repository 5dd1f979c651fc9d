/**
 * The one grammar for amounts: `7`, `12+9`, `7d6/2`, `1d4 × 10`, `1d8+4 slashing + 2d6 fire`. Where there is a caster,
 * also `(level up to 10)d6`, `level / 3 at least 1` and `(Power)d6 + Power`. Division rounds down.
 */
import { z } from 'zod'
import { damageType, type DamageType } from './damage-types'
import { d, diceText, type Dice } from './dice'
import { LIMITS } from './limits'
import { clamp } from './values'

export type Amount = number | string

export interface Scale {
  /** Caster level. */
  level: number
  /** Red Age's Power, or the spell's level. */
  power: number
}

/** One throw. A fixed number is a throw of no dice. */
export interface Term extends Dice {
  type?: DamageType
  times?: number
  divisor?: number
}

class Unreadable extends Error {}

function fail(): never {
  throw new Unreadable()
}

const fixed = (value: number): Term[] => [d(0, 0, value)]

function plain([term, other]: Term[]): number {
  return term && !other && term.count === 0 ? term.bonus : fail()
}

/** A number joins the dice before it, as do more of the same dice. */
function joined(left: Term[], right: Term): Term[] {
  const last = left.at(-1) ?? fail()
  const apart = last.count > 0 && right.count > 0 && last.sides !== right.sides
  if (apart || [last, right].some(({ times, divisor }) => times ?? divisor)) return [...left, right]
  return left.with(
    -1,
    d(last.count ? last.sides : right.sides, last.count + right.count, last.bonus + right.bonus),
  )
}

function read(words: string, scale: Scale | undefined): Term[] {
  const tokens: string[] =
    words
      .toLowerCase()
      .replace(/[−–]/g, '-')
      .replace(/\bd\s+(?=\d)|\b(?:points? of|damage|energy|sneak(?: attack)?)\b/g, (word) =>
        word.trim() === 'd' ? 'd' : '',
      )
      // At the table, "2d6+1/2" halves the whole of it.
      .replace(/^([\d\sd+-]+)(\/\s*\d+[a-z\s]*)$/, '($1)$2')
      .match(/up to|at least|d\d+|d%|\d+|[a-z]+|\S/g) ?? []
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? '') ? tokens.shift() : undefined
  const atDie = (): boolean => /^d[\d%]/.test(tokens[0] ?? '')

  function operand(): Term[] {
    if (take('-')) return fixed(-plain(operand()))
    const token = tokens.shift()
    if (token === 'level' || token === 'power') return fixed(scale?.[token] ?? fail())
    if (token !== '(') return fixed(Number(token))
    const inner = bounded()
    return take(')') ? inner : fail()
  }
  function dice(): Term[] {
    const before = atDie() ? fixed(1) : operand()
    if (!atDie()) return before
    const [count, sides] = [Math.max(0, plain(before)), Number(tokens.shift()?.replace('%', '100').slice(1))]
    return sides === 1 ? fixed(count) : sides < 1 || sides > LIMITS.diceSides ? fail() : [d(sides, count)]
  }
  function product(): Term[] {
    let left = dice()
    for (let sign; (sign = take('*', '×', 'x', '/'));) {
      const [right, [term = fail(), other]] = [plain(dice()), left]
      if (term.count === 0) left = fixed(sign === '/' ? Math.floor(plain(left) / right) : plain(left) * right)
      else if (other || right < 1 || (term.times ?? term.divisor)) fail()
      else left = [{ ...term, [sign === '/' ? 'divisor' : 'times']: right }]
    }
    return left
  }
  function total(): Term[] {
    let left = product()
    for (let sign; (sign = take('+', 'plus', '-'));)
      left = (sign === '-' ? fixed(-plain(product())) : product()).reduce(joined, left)
    return left
  }
  function bounded(): Term[] {
    let value = total()
    for (let bound; (bound = take('up to', 'at least'));)
      value = fixed(Math[bound === 'up to' ? 'min' : 'max'](plain(value), plain(total())))
    return value
  }
  /** Its first three letters will do. It covers all that stands before it, back to the last type. */
  function type(): DamageType | undefined {
    const [word = ''] = tokens
    const found = damageType.options.find((one) => word.length > 2 && one.startsWith(word))
    return found && take(word) ? found : undefined
  }

  const terms: Term[] = []
  do {
    const [run, named] = [bounded(), type()]
    terms.push(...run.map((term) => (named ? { ...term, type: named } : term)))
  } while (take('+', 'plus', 'and', ','))
  return tokens.length > 0 || terms.some(({ count, bonus }) => !Number.isFinite(count + bonus))
    ? fail()
    : terms
}

/** Null if it cannot be read. Without a scale, it may not name a level or Power. */
function tryRead(value: Amount, scale?: Scale): Term[] | null {
  try {
    return typeof value === 'number' ? fixed(value) : read(value, scale)
  } catch (error) {
    if (error instanceof Unreadable) return null
    throw error
  }
}

/** Null for what cannot be read, or is past the limits. */
export function parseAmount(value: Amount, scale?: Scale): Term[] | null {
  const terms = tryRead(value, scale)
  const fits = (term: Term): boolean =>
    term.count <= LIMITS.diceCount && Math.max(Math.abs(term.bonus), term.times ?? 0) <= LIMITS.number
  return terms?.every(fits) ? terms : null
}

/** One plain throw, such as "2d10", "D20 + 3" or "d%"; null for anything else. */
export function parseDice(notation: string): Dice | null {
  const [term, other] = parseAmount(notation) ?? []
  return term?.count && !other && !(term.type ?? term.times ?? term.divisor) ? term : null
}

/** The caster that a formula is checked with. */
export const HIGH_SCALE: Scale = { level: 20, power: 9 }

export function isFormula(value: Amount): boolean {
  return parseAmount(value, HIGH_SCALE) !== null
}

const LONGEST = 80

export const amount = z
  .union([z.int().min(0).max(LIMITS.number), z.string().max(LONGEST)])
  .refine(
    (value) => parseAmount(value)?.every(({ count, bonus }) => count > 0 || bonus >= 0),
    `needs a whole number, or dice such as 2d6+1, 7d6/2 or 1d8+4 slashing + 2d6 fire (at most ${LIMITS.diceCount} dice of ${LIMITS.diceSides} sides)`,
  )

/** An amount that may grow with the caster. */
export const formula = z
  .union([z.int(), z.string().max(LONGEST)])
  .refine(isFormula, 'needs a number or dice, such as 2d6+1, (level up to 10)d6 or (Power)d6 + Power')

/** A formula without dice. */
export const quantity = formula.refine((value) => !/d[\d%]/i.test(String(value)), 'cannot hold dice')

/** Of a checked amount. */
export function termsOf(value: Amount, scale?: Scale): Term[] {
  return (tryRead(value, scale) ?? fixed(0)).map((term) => ({
    ...term,
    count: Math.min(term.count, LIMITS.diceCount),
    bonus: clamp(term.bonus, -LIMITS.number, LIMITS.number),
  }))
}

const LAST_THROW = /^(.+?)\s*(\+|plus)\s*(\d*d\d+(?:\s*[+-]\s*\d+)*|\d+)\s*(?!plus|sneak)([a-z]{3}.*)$/i

/** Of damage that is otherwise of `type`. In "12+4 fire" from a sword only the 4 is fire; "2d6+3 fire" is one throw. */
export function damageTerms(value: Amount, type: DamageType | undefined): Term[] {
  const [, before = '', sign, last = '', rest] = LAST_THROW.exec(String(value)) ?? []
  const bonus = sign === '+' && /d/i.test(before) && !/d/i.test(last)
  const apart = type && rest && !bonus && parseAmount(before)?.every((term) => !term.type)
  return termsOf(apart ? `${before} ${type} + ${last} ${rest}` : value).map((term) => ({
    ...term,
    type: term.type ?? type,
  }))
}

/** What a term comes to, when its dice and bonus come to `total`. */
export function valueOf({ times = 1, divisor = 1 }: Term, total: number): number {
  return Math.floor((total * times) / divisor)
}

export function rangeOf(value: Amount, scale?: Scale): { mean: number; most: number } {
  const range = { mean: 0, most: 0 }
  for (const term of termsOf(value, scale)) {
    const { count, sides, bonus, times = 1, divisor = 1 } = term
    range.mean += (((count * (sides + 1)) / 2 + bonus) * times) / divisor
    range.most += valueOf(term, count * sides + bonus)
  }
  return range
}

export function quantityOf(value: Amount, scale?: Scale): number {
  return rangeOf(value, scale).most
}

/** In words that read back as the same terms. */
export function termsText(terms: readonly Term[]): string {
  const texts = terms.map((term) => {
    const { count, bonus, times, divisor, type } = term
    const dice = count === 0 ? String(bonus) : `${count === 1 ? 1 : ''}${diceText(term)}`
    const factor = times ? ` × ${times}` : divisor ? `/${divisor}` : ''
    return `${factor && bonus ? `(${dice})` : dice}${factor}${type ? ` ${type}` : ''}`
  })
  return texts.join(' + ')
}

export function amountText(value: Amount, scale?: Scale): string {
  return termsText(termsOf(value, scale))
}
