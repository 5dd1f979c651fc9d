/** Temporary hit points do not add up, and fade. */
import { sum } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import type { Effect, World } from '../../core/world/world'
import { changeEffect, concerning, effectsOn, endEffect, isEmpty, splitOff } from '../../effects/effects'
import { TEMP_HP } from '../../party/wounds'
import { MINUTE } from '../../time/duration'
import { momentAfter } from '../../time/moment'

const USUAL_TIME = 10 * MINUTE

function poolOf({ modifiers }: Effect): number {
  return sum(modifiers.filter(({ stat }) => stat === TEMP_HP))
}

function withoutPool(effect: Effect): Effect {
  return { ...effect, modifiers: effect.modifiers.filter(({ stat }) => stat !== TEMP_HP) }
}

function* dropPool(effect: Effect, who: string): Rule {
  const rest = withoutPool(effect)
  yield* splitOff(effect, who)
  if (isEmpty(rest)) return yield* endEffect(effect, 'only the larger temporary hit points count')
  yield* changeEffect(effect.id, { modifiers: rest.modifiers })
  yield* say('Only the larger temporary hit points count', { who, ruling: 'temp-hp' })
}

/** Of equal pools the newer is kept. */
export function* fitTempHitPoints(before: World): Rule {
  const world = yield* now()
  if (world.effects === before.effects) return
  const known = new Set(before.effects.map(({ id }) => id))
  const gained = world.effects.filter((one) => !known.has(one.id) && !one.begins && poolOf(one) > 0)
  for (const one of gained)
    if (!one.ends && !one.until && isEmpty(withoutPool(one)))
      yield* changeEffect(one.id, { ends: momentAfter(world, USUAL_TIME) })
  for (const who of new Set(gained.flatMap(({ targets }) => targets))) {
    const pools = effectsOn(yield* now(), who).filter((one) => poolOf(one) > 0)
    for (const smaller of pools.toSorted((a, b) => poolOf(a) - poolOf(b)).slice(0, -1))
      yield* concerning(smaller, dropPool(smaller, who))
  }
}
