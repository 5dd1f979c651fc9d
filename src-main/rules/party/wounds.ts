import { sum } from '../core/basics/values'
import { counted } from '../core/engine/narrate'
import { context, now, type Rule } from '../core/engine/rule'
import type { Effect, World } from '../core/world/world'
import { changeCreature, creature } from '../creatures/creatures'
import { changeEffect, effectsOn, endEffect, isEmpty, splitOff } from '../effects/effects'
import { modifiersTo } from '../effects/modifiers'

/** Temporary hit points are an effect with a modifier to this stat. */
export const TEMP_HP = 'temp-hp'

export function tempHitPoints(world: World, who: string): number {
  return Math.max(0, sum(modifiersTo(world, who, TEMP_HP)))
}

function poolOf({ modifiers }: Effect): number {
  return sum(modifiers.filter(({ stat }) => stat === TEMP_HP))
}

/** Adds to the wounds, or takes from them, and journals the hit points. */
export function* changeWounds(who: string, change: number): Rule {
  const subject = yield* creature(who)
  const { world, rules } = yield* context()
  const wounds = Math.max(0, subject.wounds + change)
  const points = rules.hitPoints(world, subject)
  yield* changeCreature(subject.id, { wounds })
  if (points)
    yield* counted(subject.id, 'hp', 'Hit points', points.current, points.current + subject.wounds - wounds)
  else yield* counted(subject.id, 'wounds', 'Damage taken', subject.wounds, wounds)
}

/** Takes from one effect's pool. An effect shared by several gives each a pool of their own. */
function* drainPool(effect: Effect, who: string, amount: number): Rule {
  const left = poolOf(effect) - amount
  const modifiers = effect.modifiers.filter(({ stat }) => stat !== TEMP_HP)
  if (left > 0) modifiers.push({ stat: TEMP_HP, amount: left })
  yield* splitOff(effect, who)
  yield* changeEffect(effect.id, { modifiers })
  if (isEmpty({ ...effect, modifiers })) yield* endEffect(effect, 'used up')
}

/** Damage comes off temporary hit points first. Pools of one name overlap, so a blow wears them all down. */
export function* wound(who: string, damage: number): Rule {
  const world = yield* now()
  const had = tempHitPoints(world, who)
  let left = Math.min(had, damage)
  yield* counted(who, TEMP_HP, 'Temporary hit points', had, had - left)
  const pools = effectsOn(world, who).filter((effect) => poolOf(effect) > 0)
  for (const alike of Map.groupBy(pools, ({ stacksAs, id }) => stacksAs ?? id).values()) {
    const absorbed = Math.min(left, Math.max(...alike.map(poolOf)))
    if (absorbed > 0) for (const effect of alike) yield* drainPool(effect, who, absorbed)
    left -= absorbed
  }
  if (damage > had) yield* changeWounds(who, damage - had)
}
