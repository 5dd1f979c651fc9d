/** Whatever acts again: a bleed, a storm, a poison, the new save that hold person allows. */
import { valueOf } from '../core/basics/amount'
import { sum } from '../core/basics/values'
import { listed } from '../core/basics/words'
import { queueOnce } from '../core/engine/follow-ups'
import { say, verdict } from '../core/engine/narrate'
import { context, now, report } from '../core/engine/rule'
import type { TriggerRule } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Effect, World } from '../core/world/world'
import { creature, creatures, isDown } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { changeEffect, concerning, effectsOn } from '../effects/effects'
import { release } from '../effects/endings'
import { runningFight } from '../time/moment'
import { altered } from '../core/basics/alterations'
import { termsIn } from './amounts'
import { reduce } from './blow'
import { defencesOf } from './defences'
import { deliver, type Delivered } from './deliver'
import type { Delivery } from './delivery'
import { reachAll } from './reach'
import { incoming } from './rolls'
import type { Recur, SharedTrigger } from './triggers'
import { keepTried } from './wards'

/** What an effect delivers, aimed. Spell resistance is tried once for each creature in all the time that it lasts. */
export function deliveryFrom({ id, kind, tried }: Effect, delivery: Delivery, targets: string[]): Delivery {
  return { ...delivery, targets, ...(kind === 'zone' && { fromZone: id }), ...(tried && { resisted: tried }) }
}

export function* keepResisted(effect: Effect, { delivery, results }: Delivered): Rule {
  const met = results.filter(({ fate }) => delivery.resistance && fate !== 'missed' && fate !== 'unaffected')
  yield* keepTried(
    effect,
    Object.fromEntries(met.map(({ target, fate }) => [target.id, fate === 'resisted'])),
  )
}

/** A zone passes in silence over those to whom it can do nothing more. */
function* strikeMembers(trigger: Recur, zone: Effect, members: string[]): Rule {
  const reaches = yield* reachAll(deliveryFrom(zone, trigger.delivery, members))
  const targets = reaches.flatMap(({ target, unaffected }) =>
    (unaffected ?? zone.tried?.[target.id]) ? [] : target.id,
  )
  if (targets.length === 0) return
  yield* say(phrase`${zone}: ${namesOf(yield* creatures(targets))}`, {
    who: targets.length === 1 ? targets[0] : null,
    tone: 'warn',
  })
  yield* keepResisted(zone, yield* deliver(deliveryFrom(zone, trigger.delivery, targets)))
  for (const who of targets) yield* report({ kind: 'recurred', who, from: trigger.delivery.kind })
}

function* throwsOff({ delivery, escape }: Recur, effect: Effect, who: string): Rule<boolean> {
  const { game } = (yield* context()).rules
  if (escape && game.escapes) return yield* game.escapes(who, escape, delivery.dc ?? [])
  const delivered = yield* deliver(deliveryFrom(effect, delivery, [who]))
  yield* keepResisted(effect, delivered)
  return delivered.results[0]?.fate === 'saves'
}

/** Whether the save was made. Enough of them running free the target. */
function* strikeAgain(trigger: Recur, effect: Effect, who: string): Rule<boolean> {
  const { delivery, cure, passed = 0, tries } = trigger
  const saved = yield* throwsOff(trigger, effect, who)
  yield* report({ kind: 'recurred', who, from: delivery.kind })
  const present = cure && (yield* now()).effects.find(({ id }) => id === effect.id)
  if (!present || !present.tick) return saved
  const running = saved ? passed + 1 : 0
  if (running >= cure) yield* release(present, who, 'thrown off')
  else if (tries === 1) yield* changeEffect(effect.id, { tick: null })
  else if (running !== passed || tries)
    yield* changeEffect(effect.id, {
      tick: { ...present.tick, trigger: { ...trigger, passed: running, ...(tries && { tries: tries - 1 }) } },
    })
  return saved
}

function waitingOn(world: World, who: string): { effect: Effect; trigger: Recur }[] {
  return effectsOn(world, who).flatMap((effect) => {
    const { waits, trigger } = effect.tick ?? {}
    return waits && trigger?.type === 'recur' ? { effect, trigger } : []
  })
}

function* offerSaves(who: string): Rule {
  const subject = yield* creature(who)
  const owed = waitingOn(yield* now(), who)
  if (isDown(yield* context(), subject)) return
  yield* queueOnce({
    label: `${subject.name}: ${owed.every(({ trigger }) => trigger.escape) ? 'a try to break free' : 'a new save'}`,
    cause: listed(owed.map(({ effect, trigger }) => `${effect.label}, DC ${sum(trigger.delivery.dc ?? [])}`)),
    who,
    verb: 'Roll',
    trigger: { type: 'repeat-saves', who },
    audience: owed.some(({ effect }) => effect.audience === 'gm') ? 'gm' : 'all',
  })
}

export const recur: TriggerRule<Recur> = {
  *run(trigger, tick): Rule {
    if (!tick) return void (yield* deliver(trigger.delivery))
    const { effect, who } = tick
    const ticking = effect.tick?.trigger === trigger
    if (effect.kind === 'zone')
      return yield* strikeMembers(
        trigger,
        effect,
        ticking && effect.tick?.withSource ? effect.targets : [who],
      )
    if (ticking && effect.tick?.waits) return yield* offerSaves(who)
    yield* say(phrase`${effect}`, { who, tone: 'warn' })
    yield* strikeAgain(trigger, effect, who)
  },
  fatal({ delivery }, present, who) {
    const { world, rules } = present
    const victim = world.creatures.find(({ id }) => id === who)
    if (!victim) return false
    if (delivery.outcomes.some((one) => one.kind === 'ability-damage' && one.ability === 'con')) return true
    const worst = delivery.outcomes.flatMap((one) =>
      one.kind === 'damage'
        ? termsIn(delivery, one.amount).map((term) => ({
            ...incoming(delivery, one, 1, term.type),
            amount: valueOf(term, altered(delivery, term, term.count * term.sides + term.bonus)),
          }))
        : [],
    )
    const most = sum(reduce(defencesOf(present, victim), worst))
    if (most === 0) return false
    return (
      rules.game.couldKill?.(world, who, most) ??
      (victim.kind === 'pc' && victim.wounds + most > (victim.maxHp ?? Infinity))
    )
  },
}

/** The saves that cost an action, once the GM says that it is spent. */
export const repeatSaves: TriggerRule<Extract<SharedTrigger, { type: 'repeat-saves' }>> = {
  *run({ who }): Rule {
    function* tryAgain(effect: Effect, trigger: Recur): Rule {
      const saved = yield* strikeAgain(trigger, effect, who)
      yield* verdict(saved ? 'Passed' : 'Failed', saved ? 'good' : 'bad', who)
    }
    for (const { effect, trigger } of waitingOn(yield* now(), who))
      yield* concerning(effect, tryAgain(effect, trigger))
  },
  lapsed({ who }, world) {
    const fight = runningFight(world)
    const acting = fight?.slots.find(({ id }) => id === fight.turn)?.creature
    return acting !== who || waitingOn(world, who).length === 0
  },
}
