/** The parts of a spell that go on working after it lands: a zone, an act for its caster, a ward that strikes back. */
import { quantityOf } from '../core/basics/amount'
import { LIMITS } from '../core/basics/limits'
import { now } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Trigger } from '../core/world/vocabulary'
import type { Effect, World } from '../core/world/world'
import { beginEffect, changeEffect, type EffectPlan } from '../effects/effects'
import { spanOf } from '../resolver/amounts'
import type { Delivered } from '../resolver/deliver'
import type { Delivery } from '../resolver/delivery'
import { planOf, recurring, substanceOf } from '../resolver/lasting'
import { isLasting, type When } from '../resolver/outcome'
import { keepResisted } from '../resolver/recurring'
import { imagesOf } from '../resolver/wards'
import { mostTargets } from './header'
import { deliveryOf, type SpellCast } from './spell-cast'
import type { SpellEntry } from './spell-entry'

/** What the spell does at a later moment, if anything. It is aimed when that comes. */
function later(cast: SpellCast, moment: When): Delivery | undefined {
  const delivery = { ...deliveryOf(cast, moment), targets: [], note: undefined }
  return delivery.outcomes.some(({ kind }) => kind !== 'roll-bonus') ? delivery : undefined
}

function triggerOf(delivery: Delivery | undefined): Trigger | undefined {
  return delivery && recurring(delivery).trigger
}

/** A place acts on its members' turns, or on them all at once on its caster's. */
function tickOf(cast: SpellCast): EffectPlan['tick'] {
  const [round, turn] = [later(cast, 'round'), later(cast, 'turn')]
  return round ? recurring(round, { withSource: true }) : turn && recurring(turn)
}

/** What holds for whoever is inside is the zone's own, so it comes and goes with them. */
export function* raiseZone(cast: SpellCast): Rule<Effect> {
  const { spell, who, targets } = cast
  const delivery = deliveryOf(cast, 'inside')
  const resolving = { delivery, amounts: new Map(), spans: new Map() }
  const parts = []
  for (const one of delivery.outcomes.filter(isLasting)) parts.push(yield* substanceOf(resolving, one, 1))
  const onEnter = triggerOf(later(cast, 'enter'))
  return yield* beginEffect({
    ...planOf(delivery, yield* spanOf(resolving)),
    kind: 'zone',
    targets: [...new Set([...(spell.aroundCaster ? [who] : []), ...targets])],
    conditions: parts.flatMap(({ conditions = [] }) => conditions),
    modifiers: parts.flatMap(({ modifiers = [] }) => modifiers),
    defences: parts.flatMap(({ defences = [] }) => defences),
    tick: tickOf(cast),
    ...(onEnter && { onEnter }),
  })
}

/** What it does each round to those whom it took hold of, and to whoever strikes them. */
export function* attachLater(cast: SpellCast, delivered: Delivered): Rule<Effect[]> {
  const { delivery, results } = delivered
  const held = results.filter(({ fate }) => fate === 'fails').map(({ target }) => target.id)
  const tick = tickOf(cast)
  const struck = later(cast, 'struck')
  // A personal spell prints no spell resistance, though its victims have theirs.
  const resistance = cast.spell.resistance || cast.spell.targets === 'self'
  const onStruck = triggerOf(
    struck && { ...struck, resistance, willing: false, welcome: false, attack: undefined },
  )
  if (!tick && !onStruck) return []
  const plan = planOf(delivery, yield* spanOf(delivered))
  const begun: Effect[] = []
  for (const who of held) {
    const own = delivered.effects.find(({ targets, tick }) => targets.join() === who && !tick)
    if (own && !tick) yield* changeEffect(own.id, { onStruck })
    else begun.push(yield* beginEffect({ ...plan, targets: [who], tick: tick && withoutAim(tick), onStruck }))
  }
  return begun
}

/** It has hit, and got past any spell resistance, already. */
function withoutAim(tick: NonNullable<EffectPlan['tick']>): EffectPlan['tick'] {
  const { trigger } = tick
  if (trigger.type !== 'recur') return tick
  return {
    ...tick,
    trigger: { ...trigger, delivery: { ...trigger.delivery, attack: undefined, resistance: false } },
  }
}

/** A touch spell that has touched nobody is held until it does, or until its caster casts again. */
export function holdsCharge({ attack, range, harmless, zone }: SpellEntry): boolean {
  return attack === 'touch' && range === 'touch' && !harmless && !zone
}

/** A touch that misses costs no charge, unless it has broken an image. */
export function usesSpent(before: World, after: World, { results }: Delivered, touch: boolean): number {
  const images = (world: World, who: string): number => imagesOf(world, who)?.count?.left ?? 0
  const reached = results.filter(
    ({ fate, target }) => fate !== 'missed' || images(after, target.id) < images(before, target.id),
  )
  return Math.min(1, (touch ? reached : results).length)
}

/** Leaves with the caster what can be done with the spell on later turns. */
export function* offerAgain(cast: SpellCast, before: World, delivered: Delivered): Rule<Effect[]> {
  const { spell, who, scale } = cast
  const touch = holdsCharge(spell)
  const delivery = spell.again || touch ? later(cast, 'again') : undefined
  if (!delivery) return []
  const uses =
    spell.uses === undefined ? (spell.again ? null : 1) : Math.max(1, quantityOf(spell.uses, scale))
  const spent = later(cast, 'cast') ? usesSpent(before, yield* now(), delivered, touch) : 0
  if (uses !== null && uses <= spent) return []
  const span = spell.again ? yield* spanOf(delivered) : { seconds: null, until: '' }
  const plan = planOf(delivered.delivery, span)
  const effect = yield* beginEffect({
    ...plan,
    ...(!spell.again && { label: `${plan.label} (held)`, endsOn: ['cast'] }),
    targets: [who],
    act: {
      action: spell.again ?? 'standard',
      most: Math.min(LIMITS.targets, mostTargets(spell, scale)),
      last: cast.targets,
      trigger: { type: 'recur', delivery },
    },
    ...(uses !== null && { count: { left: uses - spent, of: uses, noun: touch ? 'charge' : 'use' } }),
  })
  yield* keepResisted(effect, delivered)
  return [effect]
}
