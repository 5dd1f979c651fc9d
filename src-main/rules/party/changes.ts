import type { Creature, World } from '../core/world/world'
import { allEffectsOn } from '../effects/effects'

/** Those whose sheet or effects differ between two worlds, as they were in the earlier one. A newcomer is not among them. */
export function changedSince<Sheet extends object>(
  before: World<Sheet>,
  world: World<Sheet>,
): Creature<Sheet>[] {
  const sameRulings = before.rulings === world.rulings
  if (sameRulings && before.creatures === world.creatures && before.effects === world.effects) return []
  const earlier = new Map(before.creatures.map((one) => [one.id, one]))
  return world.creatures.flatMap((subject) => {
    const was = earlier.get(subject.id)
    const [then, present] = [allEffectsOn(before, subject.id), allEffectsOn(world, subject.id)]
    const sameEffects = then.length === present.length && then.every((one, at) => one === present[at])
    return was && !(sameRulings && was === subject && sameEffects) ? [was] : []
  })
}
