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
import { creature, isDown } from '../creatures/creatures'
import { changeEffect, concerning, effectsOn } from '../effects/effects'
import { release } from '../effects/endings'
import { runningFight } from '../time/moment'
import { altered } from './alterations'
import { termsIn } from './amounts'
import { reduce } from './blow'
import { defencesOf } from './defences'
import { deliver } from './deliver'
import { incoming } from './rolls'
import type { SharedTrigger } from './triggers'

type Recur = Extract<SharedTrigger, { type: 'recur' }>

/** Whether the save was made. Enough of them running free the target. */
function* strikeAgain(trigger: Recur, effect: Effect, who: string): Rule<boolean> {
  const { delivery, cure, passed = 0 } = trigger
  const { results } = yield* deliver({ ...delivery, targets: [who] })
  const saved = results[0]?.fate === 'saves'
  yield* report({ kind: 'recurred', who, from: delivery.kind })
  const present = cure && (yield* now()).effects.find(({ id }) => id === effect.id)
  if (!present || !present.tick) return saved
  const running = saved ? passed + 1 : 0
  if (running >= cure) yield* release(present, who, 'thrown off')
  else if (running !== passed)
    yield* changeEffect(effect.id, { tick: { ...present.tick, trigger: { ...trigger, passed: running } } })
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
    label: `${subject.name}: a new save`,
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
    if (effect.tick?.waits) return yield* offerSaves(who)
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
