import { z } from 'zod'
import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { counted } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import { changedSince } from '../../party/changes'
import { FOCUS, HIGH_POWER_COST } from '../settings'
import { changeSheet, character, type Character, type Sheet } from './sheet'
import { casterLevel, effectiveLevel } from './totals'

export const CANTRIP_MANA = 5
export const MOST_POWER = 50
export const power = z.int().min(0).max(MOST_POWER)

const MANA_BY_LEVEL = [0, 4, 6, 9, 12, 17, 22, 28, 37, 44, 56]

export function manaAtLevel(level: number): number {
  return MANA_BY_LEVEL[level] ?? 56 + 2 * (level - 10)
}

/** Power 0 is paid in cantrip mana instead. */
export function manaCost(world: World, spellPower: number): number {
  if (spellPower === 0) return 0
  const round = spellPower > 9 && setting(world, HIGH_POWER_COST) === 'up' ? Math.ceil : Math.floor
  return 1 + round((4 * spellPower) / 3)
}

export function invested({ sheet }: Character): number {
  return sheet.instruments.reduce((total, instrument) => total + instrument.invested, 0)
}

/** Of Mana and of Reserve alike. */
export function maxMana(world: World, subject: Character): number {
  const full = manaAtLevel(casterLevel(subject) ?? 0)
  const left = manaAtLevel(effectiveLevel(world, subject))
  if (left === 0 && full > 0) return 0
  return Math.max(0, (subject.sheet.maxMana ?? full) - (full - left) - invested(subject))
}

export type Pool = 'mana' | 'reserve' | 'cantripMana' | 'focus'
const POOL_LABELS = { mana: 'Mana', reserve: 'Reserve', cantripMana: 'Cantrip mana', focus: 'Focus' }

export function pool(world: World, subject: Character, which: Pool): number {
  return subject.sheet[which] ?? (which === 'focus' ? (subject.sheet.maxFocus ?? 0) : maxMana(world, subject))
}

export function hasFocusPool(world: World): boolean {
  return setting(world, FOCUS) !== 'typed'
}

/** Null fills it. */
export function* setPool(who: string, which: Pool, to: number | null): Rule {
  const subject = yield* character(who)
  const value = which === 'cantripMana' ? (to ?? CANTRIP_MANA) : to
  if (subject.sheet[which] === value) return
  const from = pool(yield* now(), subject, which)
  yield* changeSheet(who, { [which]: value })
  yield* counted(who, which, POOL_LABELS[which], from, pool(yield* now(), yield* character(who), which))
}

/** Takes what there is, down to 0. */
export function* spend(who: string, which: Pool, amount: number): Rule {
  if (amount > 0)
    yield* setPool(who, which, Math.max(0, pool(yield* now(), yield* character(who), which) - amount))
}

/** When a maximum falls, what no longer fits is lost: it does not come back with the maximum. */
export function* fitPools(before: World<Sheet>): Rule {
  const world = yield* now<Sheet>()
  for (const was of changedSince(before, world)) {
    const subject = yield* character(was.id)
    const [oldMax, max] = [maxMana(before, was), maxMana(world, subject)]
    if (oldMax === max) continue
    for (const which of ['mana', 'reserve'] as const) {
      const from = subject.sheet[which] ?? oldMax
      const to = max < oldMax ? Math.min(from, max) : (subject.sheet[which] ?? max)
      if (max < oldMax) yield* changeSheet(subject.id, { [which]: to })
      yield* counted(subject.id, which, POOL_LABELS[which], from, to)
    }
  }
}
