/**
 * The one way in which anything harms or helps a creature. For each target: immunity, a touch attack, spell
 * resistance, the save, the outcomes.
 *
 *     deliver({ kind: 'row', name: 'Fire storm', who, targets, tags: ['area'], save: 'ref', dc, half: true,
 *       outcomes: [{ kind: 'damage', amount: 14, type: 'fire' }] })
 */
import { d } from '../core/basics/dice'
import { sum } from '../core/basics/values'
import { listed } from '../core/basics/words'
import { isKnown } from '../core/engine/audience'
import { say } from '../core/engine/narrate'
import { context, now, secretly } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import { orElse, phrase } from '../core/journal/phrase'
import type { Creature, Effect, World } from '../core/world/world'
import { roll } from '../dice/roll'
import type { EffectPlan } from '../effects/effects'
import { endOn, release } from '../effects/endings'
import { amountOf, rollAltered, spanOf, type Resolving } from './amounts'
import { unappliedAgainst, useUp } from './defences'
import type { Delivery } from './delivery'
import { dispel } from './dispel'
import { beginKept, landedOn } from './lasting'
import { applyOutcomes, type Landing } from './outcomes'
import { reachAll, type Reach } from './reach'
import { defend, FATES, isAimed, volleysOf, type Fate, type Struck } from './rolls'
import { allTags } from './tags'
import { withSourceTags } from './traits'
import { strikeBack } from './wards'

export interface Result {
  target: Creature
  fate: Fate | 'unaffected'
  /** The damage that got past its defences. */
  taken: number
  /** It had a save to make. */
  saving?: boolean
}

export interface Delivered extends Resolving {
  results: Result[]
  /** All that it began. */
  effects: Effect[]
}

export const BEYOND_POOL = 'beyond the spell’s Hit Dice'

/** The pool of Hit Dice goes to the weakest first. */
function* withinPool(delivery: Delivery, reaches: Reach[]): Rule<Reach[]> {
  const { hdPool } = delivery
  if (hdPool === undefined || reaches.every(({ unaffected }) => unaffected)) return reaches
  const pool = sum(yield* rollAltered(delivery, hdPool, 'spell pool', 'Hit Dice affected'))
  return reaches.map((reach) => (reach.poolNeeded > pool ? { ...reach, unaffected: BEYOND_POOL } : reach))
}

/** Area damage is rolled before anyone saves. */
function* rollAreaDamage(landing: Landing, reaches: Reach[]): Rule {
  if (isAimed(landing.delivery)) return
  for (const { outcomes } of reaches.filter(({ unaffected }) => !unaffected))
    for (const one of outcomes)
      if (one.kind === 'damage' && one.onSave !== 'only' && !one.secondSave) yield* amountOf(landing, one)
}

/** A zone that grapples, as black tentacles do, rolls once against all who are in it. */
function* rollForAll({ fromZone, attack, who, name }: Delivery, reaches: Reach[]): Rule<number | undefined> {
  if (!fromZone || attack !== 'grapple' || reaches.filter(({ unaffected }) => !unaffected).length < 2)
    return undefined
  const maker = (yield* now()).creatures.find(({ id }) => id === who)?.id ?? null
  return (yield* roll({ who: maker, purpose: 'zone maneuver', label: `${name}, once for all`, dice: d(20) }))
    .natural
}

/** When the GM calls for a save the whole table throws at once, immune or not, and then the duration is rolled. */
function* throwTogether(landing: Landing, reaches: Reach[]): Rule<Struck[]> {
  const thrown: Struck[] = []
  for (const reach of reaches) thrown.push(yield* defend(landing.delivery, reach))
  if (thrown.some(({ fate }) => fate === 'fails')) yield* spanOf(landing)
  return thrown
}

function* turnBack({ name, scale }: Delivery, { target, turned }: Reach): Rule {
  if (!turned) return
  const { by, defence } = turned
  yield* say(phrase`${by} turns ${name} back on ${orElse(target, 'its caster')}`, {
    who: by.id,
    tone: 'warn',
    audience: 'all',
  })
  if (defence.effect?.count) yield* useUp(defence.effect, by.id, scale?.power ?? 1)
  else if (defence.effect) yield* release(defence.effect, by.id, 'it has turned a spell')
}

function* strike(landing: Landing, reach: Reach, thrown?: Struck): Rule<Result> {
  const { delivery } = landing
  const { target, unaffected, immunities, defences, outcomes, willing } = reach
  const who = target.id
  yield* turnBack(delivery, reach)
  if (unaffected) {
    yield* say(`${target.name} is unaffected: ${unaffected}`, { who })
    return { target, fate: 'unaffected', taken: 0 }
  }
  if (immunities.length > 0) yield* say(`${target.name} is ${listed(immunities)}`, { who })
  const left =
    !willing &&
    defences.length > 0 &&
    unappliedAgainst(
      defences,
      allTags((yield* context()).rules, delivery, outcomes).filter((tag) => tag !== 'attack roll'),
    )
  if (left) yield* say(left, { who, tone: 'warn', audience: 'gm' })
  const result = {
    target,
    fate: 'missed' as Fate,
    taken: 0,
    saving: !willing && !!delivery.save && !delivery.later,
  }
  for (let volley = 0; volley < volleysOf(delivery, reach).volleys && result.fate !== 'resisted'; volley++) {
    const struck =
      thrown ??
      (yield* defend(delivery, reach, { pastResistance: result.fate !== 'missed', natural: landing.natural }))
    if (FATES.indexOf(struck.fate) > FATES.indexOf(result.fate)) result.fate = struck.fate
    result.taken += yield* applyOutcomes(landing, reach, struck)
    if (delivery.attack === 'touch' && delivery.who && !willing && struck.fate !== 'missed')
      yield* strikeBack(who, delivery.who)
  }
  if (delivery.byHand && result.fate === 'fails')
    yield* say(`Yours to apply: ${delivery.byHand}`, { who, tone: 'warn', audience: 'gm' })
  return result
}

/** Any spell or ability that takes in a foe is an attack, as invisibility counts them. */
function isAttackOn({ kind, who, again }: Delivery, reaches: Reach[], { creatures }: World): boolean {
  if (again ?? (kind !== 'spell' && kind !== 'ability')) return false
  const side = creatures.find(({ id }) => id === who)?.kind
  return reaches.some(({ target, turned, willing }) => !willing && (turned?.by ?? target).kind !== side)
}

/** It took hold of someone, or was aimed at nobody. */
export function tookHold({ results }: Pick<Delivered, 'results'>): boolean {
  return results.length === 0 || results.some(({ fate }) => fate === 'fails')
}

/** `effect` overrides the plan of each effect that the outcomes begin. */
export function* deliver(given: Delivery, effect?: Partial<EffectPlan>): Rule<Delivered> {
  const delivery = withSourceTags(yield* context(), given)
  const landing: Landing = { delivery, amounts: new Map(), spans: new Map(), kept: [], effects: [] }
  const reaches = yield* withinPool(delivery, yield* reachAll(delivery))
  const world = yield* now()
  // A zone's dice are its maker's, and would tell of a hidden creature inside.
  const against = <Value>(struck: Reach[], rule: Rule<Value>): Rule<Value> =>
    delivery.fromZone && struck.every(({ target }) => !isKnown(world, target)) ? secretly(rule) : rule
  yield* against(
    reaches.filter(({ unaffected }) => !unaffected),
    rollAreaDamage(landing, reaches),
  )
  landing.natural = yield* secretly(rollForAll(delivery, reaches))
  const thrown = delivery.kind === 'call' && delivery.save ? yield* throwTogether(landing, reaches) : []
  const results: Result[] = []
  for (const [place, reach] of reaches.entries())
    results.push(yield* against([reach], strike(landing, reach, thrown[place])))

  for (const one of delivery.targets.length === 0 ? delivery.outcomes : [])
    if (one.kind === 'dispel') yield* dispel(landing, one, null)
  if (delivery.who && isAttackOn(delivery, reaches, yield* now())) yield* endOn('attack', delivery.who)
  const outcomes = delivery.outcomes.filter(({ on }) => on === 'caster').map(({ on: _, ...one }) => one)
  if (delivery.who && outcomes.length > 0 && tookHold({ results })) {
    const own = { ...landedOn(delivery.who, delivery), outcomes, willing: true }
    for (const reach of yield* reachAll(own))
      yield* applyOutcomes(landing, reach, { fate: 'fails', critical: false })
  }
  landing.effects.push(...(yield* beginKept(delivery, landing.kept, effect)))
  return { ...landing, results }
}
