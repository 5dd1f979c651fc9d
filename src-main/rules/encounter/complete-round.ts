import { phrase } from '../core/journal/phrase'
import { context, now, type Rule } from '../core/engine/rule'
import { ruleFor } from '../core/engine/settle'
import { verdict } from '../core/engine/narrate'
import type { Effect } from '../core/world/world'
import { changeEffect, effectName } from '../effects/effects'
import { ROUND } from '../time/duration'
import { moveClock, runDue } from '../effects/timers'

function* putOff({ id, tick }: Effect, next: number): Rule {
  if (!tick || tick.waits || Math.min(tick.next, ...Object.values(tick.members ?? {})) >= next) return
  const { members: _, ...together } = tick
  yield* changeEffect(id, { tick: { ...together, next } })
}

/** After a fight's end. A tick that its last round still owes strikes once, unless that very tick could kill. */
export function* completeRound(): Rule {
  const { world, rules } = yield* context()
  const end = world.clock + ROUND
  for (const effect of world.effects) {
    const { tick } = effect
    if (!tick || (tick.every && tick.next > end)) continue
    const rule = ruleFor(rules, tick.trigger)
    if (!effect.targets.some((who) => rule.fatal?.(tick.trigger, { world, rules }, who, effect))) continue
    yield* putOff(effect, end + ROUND)
    yield* verdict(phrase`${effectName(world, effect)} could kill in the next round`, 'warn')
  }
  yield* runDue()
  for (const effect of (yield* now()).effects) yield* putOff(effect, end + ROUND)
  yield* moveClock(end)
  yield* runDue()
}
