import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { tally } from '../../core/engine/narrate'
import { sum, type Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { beginEffect, effectsOfKind, endEffect, type EffectPlan } from '../../effects/effects'
import { dayOf } from '../../time/duration'
import { classDiscount, isMystic } from '../caster'
import type { Kind } from '../consequences/consequence'
import { featsOf } from './metamagic'
import { LEVEL_ZERO } from '../rulings'
import type { Character } from '../sheet'
import type { Spell } from './spell'

function baseCost(world: World, subject: Character, level: number): Part[] {
  const { intake, mysticDiscount } = subject.sheet
  if (level === 0) {
    const fosToday = intake !== null && dayOf(intake.at) === dayOf(world.clock)
    const free = setting(world, LEVEL_ZERO) === 'free' || (isMystic(subject) && fosToday)
    return [{ label: 'level 0 spell', amount: free ? 0 : 1 }]
  }
  const discount = Math.min(2 * level - 1, mysticDiscount ?? classDiscount(world, subject))
  return [
    { label: 'twice the level', amount: 2 * level },
    ...(discount ? [{ label: 'Mystic', amount: -discount }] : []),
  ]
}

/** Base, Mystic discount, metamagic, desensitising, doubling: in that order. */
export function costParts(world: World, subject: Character, spell: Spell): Part[] {
  const parts = baseCost(world, subject, spell.level)
  for (const { name, cost } of featsOf(world))
    if (spell.metamagic.includes(name)) parts.push({ label: name, amount: cost })
  if (spell.heighten > 0) parts.push({ label: 'Heighten', amount: spell.heighten })
  const halves = effectsOfKind(world, subject.id, 'half-again').length
  if (halves > 0) parts.push({ label: 'desensitised', amount: Math.ceil((sum(parts) * halves) / 2) })
  if (effectsOfKind(world, subject.id, 'double-next').length > 0)
    parts.push({ label: 'doubled', amount: sum(parts) })
  return parts
}

export function* raiseCost(who: string, kind: Kind<'cost'>['change']): Rule {
  const shared = { targets: [who], data: { kind }, ruling: 'cost-order' } satisfies Partial<EffectPlan>
  if (kind === 'double-next')
    return void (yield* beginEffect({ ...shared, label: 'Double cost', until: 'until Source is next spent' }))
  yield* beginEffect({ ...shared, label: 'Desensitised (+50% cost)', kind: 'affliction', until: 'for good' })
  yield* tally(who, 'lasting-harm', 'Desensitised to Source')
}

export function* clearDoubling(who: string): Rule {
  for (const doubling of effectsOfKind(yield* now(), who, 'double-next')) yield* endEffect(doubling, 'paid')
}
