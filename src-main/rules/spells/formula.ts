/**
 * A number or dice that grow with the caster: `2d6`, `(level up to 10)d6`, `1d8 + (level up to 5)`,
 * `(level + 1) / 2 up to 5`, `level / 3 at least 1`, `(Power)d6 + Power`. Division rounds down.
 */
import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { clamp } from '../core/basics/values'
import { d, diceText, type Dice } from '../core/basics/dice'

export interface Scale {
  /** Caster level. */
  level: number
  /** Red Age's Power, or the spell's level. */
  power: number
}

const fixed = (value: number): Dice => d(0, 0, value)

class Unreadable extends Error {}

function plain({ count, bonus }: Dice): number {
  if (count > 0) throw new Unreadable()
  return bonus
}

function read(words: string, scale: Scale): Dice {
  const tokens: string[] = words.toLowerCase().match(/up to|at least|level|power|d\d+|\d+|\S/g) ?? []
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? '') ? tokens.shift() : undefined
  const atDie = (): boolean => /^d\d/.test(tokens[0] ?? '')

  function operand(): Dice {
    if (take('-', '−')) return fixed(-plain(operand()))
    const token = tokens.shift()
    if (token === 'level' || token === 'power') return fixed(scale[token])
    if (token !== '(') return fixed(Number(token))
    const inner = bounded()
    if (!take(')')) throw new Unreadable()
    return inner
  }
  function dice(): Dice {
    const count = atDie() ? fixed(1) : operand()
    if (!atDie()) return count
    const sides = Number(tokens.shift()?.slice(1))
    if (sides < 2 || sides > LIMITS.diceSides) throw new Unreadable()
    return d(sides, Math.max(0, plain(count)))
  }
  function product(): Dice {
    let left = dice()
    for (let sign; (sign = take('*', '×', 'x', '/'));) {
      const right = plain(dice())
      left = fixed(sign === '/' ? Math.floor(plain(left) / right) : plain(left) * right)
    }
    return left
  }
  function total(): Dice {
    let left = product()
    for (let sign; (sign = take('+', '-', '−'));) {
      const right = sign === '+' ? product() : fixed(-plain(product()))
      if (left.sides && right.sides && left.sides !== right.sides) throw new Unreadable()
      left = d(left.sides || right.sides, left.count + right.count, left.bonus + right.bonus)
    }
    return left
  }
  function bounded(): Dice {
    let value = total()
    for (let bound; (bound = take('up to', 'at least'));)
      value = fixed(Math[bound === 'up to' ? 'min' : 'max'](plain(value), plain(total())))
    return value
  }

  const value = bounded()
  if (tokens.length > 0 || !Number.isFinite(value.bonus + value.count)) throw new Unreadable()
  return value
}

function tryRead(value: Formula, scale: Scale): Dice | null {
  try {
    return read(String(value), scale)
  } catch (error) {
    if (error instanceof Unreadable) return null
    throw error
  }
}

const TRIAL: Scale = { level: 20, power: 9 }

export function isFormula(value: Formula): boolean {
  const dice = tryRead(value, TRIAL)
  return dice !== null && dice.count <= LIMITS.diceCount && Math.abs(dice.bonus) <= LIMITS.number
}

export const formula = z
  .union([z.int(), z.string().max(60)])
  .refine(isFormula, 'needs a number or dice, such as 2d6+1, (level up to 10)d6 or (Power)d6 + Power')
export type Formula = number | string

/** A formula without dice. */
export const quantity = formula.refine((value) => !/d\d/i.test(String(value)), 'cannot hold dice')

/** A checked formula for one caster. With no dice in it, `count` is 0 and `bonus` is the whole of it. */
export function scaled(value: Formula, scale: Scale): Dice {
  const { count, sides, bonus } = tryRead(value, scale) ?? fixed(0)
  return d(sides, Math.min(count, LIMITS.diceCount), clamp(bonus, -LIMITS.number, LIMITS.number))
}

export function scaledText(value: Formula, scale: Scale): string {
  const dice = scaled(value, scale)
  return dice.count === 0 ? String(dice.bonus) : `${dice.count === 1 ? 1 : ''}${diceText(dice)}`
}
