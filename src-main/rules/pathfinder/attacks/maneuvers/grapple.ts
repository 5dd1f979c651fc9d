import { sum } from '../../../core/basics/values'
import { context, emit, incidentally, now } from '../../../core/engine/rule'
import type { Context } from '../../../core/engine/rule-set'
import type { Rule } from '../../../core/engine/steps'
import type { Effect, World } from '../../../core/world/world'
import { isDown } from '../../../creatures/creatures'
import {
  beginEffect,
  effectsOfKind,
  effectsOn,
  endEffect,
  type EffectOf,
  type EffectPlan,
  dependentEffects,
} from '../../../effects/effects'
import { hasFallen } from '../../../effects/endings'
import { runningFight } from '../../../time/moment'
import type { ConditionId } from '../../sheet/condition-table'
import type { Character } from '../../sheet/sheet'
import type { Grip } from '../../sheet/stored'

/** A grapple is two effects, one on each side, which begin and end together. */
export type Hold = EffectOf<'held-by'>

const GRIPS: Record<Grip, { held: string; holder: string; on: ConditionId[]; own: ConditionId[] }> = {
  grappled: { held: 'Grappled by', holder: 'Grappling', on: ['grappled'], own: ['grappled'] },
  pinned: { held: 'Pinned by', holder: 'Pinning', on: ['pinned'], own: ['grappled', 'holding-fast'] },
  attached: { held: 'Clung to by', holder: 'Attached to', on: [], own: ['grappled', 'holding-fast'] },
  swallowed: { held: 'Swallowed by', holder: 'Has swallowed', on: ['grappled'], own: [] },
}

export function holdsOn(world: World, held: string): Hold[] {
  return effectsOfKind(world, held, 'held-by')
}

export function holdOf(world: World, holder: string, held: string): Hold | undefined {
  return holdsOn(world, held).find(({ data }) => data.holder === holder)
}

function holdersSide(world: World, holder: string, held: string): Effect | undefined {
  return effectsOfKind(world, holder, 'holding').find(({ data }) => data.held === held)
}

/** The bonus that won the latest grapple that a creature is in, on either side. */
export function grapplersBonus(world: World, who: string): number | undefined {
  return effectsOn(world, who)
    .flatMap(({ data, conditions, tick }) => {
      if (data?.kind === 'held-by' || data?.kind === 'holding') return data.bonus
      // A spell that holds has a CMD, which is 10 more than its bonus.
      const way = conditions.includes('grappled') && tick?.trigger.type === 'recur' ? tick.trigger : undefined
      return way?.escape && way.delivery.dc ? sum(way.delivery.dc) - 10 : []
    })
    .at(-1)
}

/** It was taken on an earlier turn. Outside a fight every check is a turn of its own. */
export function isEstablished(world: World, { data }: Hold): boolean {
  return !runningFight(world) || world.clock > data.since
}

/** Begins a hold, or changes the one that there is. */
export function* takeHold(
  holder: Character,
  held: Character,
  taken: Pick<Hold['data'], 'grip' | 'bonus' | 'attack'>,
  more: Partial<EffectPlan> = {},
): Rule {
  const world = yield* now()
  const earlier = holdOf(world, holder.id, held.id)
  for (const effect of [earlier, holdersSide(world, holder.id, held.id)])
    if (effect) yield* emit({ type: 'effect-ended', id: effect.id })
  const words = GRIPS[taken.grip]
  const both = { stacksAs: null, endsOn: ['fight-ends'], ruling: 'maneuvers' } satisfies Partial<EffectPlan>
  // Each names the other, so it has the other for its source and is as secret as that one is.
  yield* beginEffect({
    ...both,
    label: `${words.held} ${holder.name}`,
    targets: [held.id],
    source: holder.id,
    conditions: words.on,
    data: { kind: 'held-by', holder: holder.id, since: world.clock, ...earlier?.data, ...taken },
    ...more,
  })
  yield* beginEffect({
    ...both,
    label: `${words.holder} ${held.name}`,
    targets: [holder.id],
    source: held.id,
    conditions: words.own,
    data: { kind: 'holding', held: held.id, bonus: taken.bonus },
  })
}

export function* endHold(holder: string, held: string, why: string): Rule {
  const world = yield* now()
  for (const effect of [holdOf(world, holder, held), holdersSide(world, holder, held)])
    if (effect) yield* endEffect(effect, why)
}

function whyBroken(present: Context, before: World, holder: string, held: string): string | undefined {
  const { world } = present
  const fights = (at: World, who: string): boolean =>
    runningFight(at)?.slots.some(({ creature }) => creature === who) ?? false
  const left = (who: string): boolean =>
    runningFight(world) !== undefined && fights(before, who) && !fights(world, who)
  const victim = world.creatures.find(({ id }) => id === held)
  if (left(holder) || left(held)) return 'one of them has left the fight'
  if (hasFallen(present, holder)) return 'the holder has fallen'
  if (victim?.status !== 'active' || isDown(present, victim)) return 'the one held has fallen'
  return holdOf(world, holder, held) && holdersSide(world, holder, held) ? undefined : 'the hold is gone'
}

export function* endBrokenGrapples(before: World): Rule {
  const present = yield* context()
  for (const { data, targets } of dependentEffects(present.world)) {
    if (data?.kind !== 'held-by' && data?.kind !== 'holding') continue
    const [own = ''] = targets
    const [holder, held] = data.kind === 'held-by' ? [data.holder, own] : [own, data.held]
    const why = whyBroken(present, before, holder, held)
    if (why) yield* incidentally(endHold(holder, held, why))
  }
}
