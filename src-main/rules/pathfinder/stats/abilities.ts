import { sum } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { stack } from '../../effects/modifiers'
import { bonusesTo, conditionsOf } from './conditions'
import type { Ability, Character } from '../sheet/sheet'

export const BODY: readonly Ability[] = ['str', 'dex', 'con']
export const MIND: readonly Ability[] = ['int', 'wis', 'cha']

export const AVERAGE_SCORE = 10

function modifierFor(score: number): number {
  return Math.floor((score - AVERAGE_SCORE) / 2)
}

/** After drain and ageing, which change the score itself. */
export function scoreOf({ sheet }: Character, ability: Ability): number {
  return Math.max(
    0,
    (sheet[ability] ?? AVERAGE_SCORE) - (sheet.drain[ability] ?? 0) + (sheet.ageing[ability] ?? 0),
  )
}

/** Damage and drain have taken all of it. Penalties never do. */
export function isSpent(subject: Character, ability: Ability): boolean {
  const lost = (subject.sheet.damage[ability] ?? 0) + (subject.sheet.drain[ability] ?? 0)
  return lost > 0 && scoreOf(subject, ability) <= (subject.sheet.damage[ability] ?? 0)
}

/** Damage, penalties and bonuses move the modifier by 1 for each full 2 points. */
export function shiftedModifier(subject: Character, ability: Ability, shift: number): number {
  const score = scoreOf(subject, ability)
  const change = Math.max(shift, Math.min(0, 1 - score)) - (subject.sheet.damage[ability] ?? 0)
  return modifierFor(score) + Math.trunc(change / 2)
}

export function modifierOf(world: World, subject: Character, ability: Ability): number {
  const nullified = conditionsOf(world, subject.id).some(({ row }) =>
    row.nullifies?.some((one) => one === ability),
  )
  if (nullified) return modifierFor(0)
  return shiftedModifier(subject, ability, sum(stack(bonusesTo(world, subject.id, [ability]))))
}

/** The modifier that the sheet's own numbers already hold. */
export function writtenModifier({ sheet }: Character, ability: Ability): number {
  return modifierFor(sheet[ability] ?? AVERAGE_SCORE)
}
