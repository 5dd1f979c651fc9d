import type { Creature, World } from '../core/world/world'
import { allEffectsOn } from '../effects/effects'

/** Those whose sheet or effects differ between two worlds, as they were in the earlier one. A newcomer is not among them. */
export function changedSince<Sheet extends object>(
  before: World<Sheet>,
  world: World<Sheet>,
): Creature<Sheet>[] {
  const sameRulings = before.rulings === world.rulings
  if (sameRulings && before.creatures === world.creatures && before.effects === world.effects) return []
  const effects = before.effects !== world.effects
  const changed: Creature<Sheet>[] = []
  let earlier: Map<string, Creature<Sheet>> | undefined
  for (const [place, subject] of world.creatures.entries()) {
    const inPlace = before.creatures[place]
    const was =
      inPlace?.id === subject.id
        ? inPlace
        : (earlier ??= new Map(before.creatures.map((one) => [one.id, one]))).get(subject.id)
    if (was && (!sameRulings || was !== subject || (effects && !sameEffects(before, world, was.id))))
      changed.push(was)
  }
  return changed
}

function sameEffects(before: World, world: World, who: string): boolean {
  const [then, present] = [allEffectsOn(before, who), allEffectsOn(world, who)]
  return then.length === present.length && then.every((one, at) => one === present[at])
}
