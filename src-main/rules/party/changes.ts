import { sameItems } from '../core/basics/memo'
import type { Creature, Effect, World } from '../core/world/world'
import { allEffectsOn } from '../effects/effects'

/** Those whose sheet or effects differ between two worlds, as they were in the earlier one. A newcomer is not among them. */
export function changedSince<Sheet extends object>(
  before: World<Sheet>,
  world: World<Sheet>,
): Creature<Sheet>[] {
  const sameRulings = before.rulings === world.rulings
  if (sameRulings && before.creatures === world.creatures && before.effects === world.effects) return []
  const touched = targetsOfChanges(before.effects, world.effects)
  const changed: Creature<Sheet>[] = []
  let earlier: Map<string, Creature<Sheet>> | undefined
  for (const [place, subject] of world.creatures.entries()) {
    const inPlace = before.creatures[place]
    const was =
      inPlace?.id === subject.id
        ? inPlace
        : (earlier ??= new Map(before.creatures.map((one) => [one.id, one]))).get(subject.id)
    if (
      was &&
      (!sameRulings || was !== subject || (touched.has(was.id) && !sameEffects(before, world, was.id)))
    )
      changed.push(was)
  }
  return changed
}

/** Whether every creature is still in its place, with the sheet that it had. */
export function sameSheets({ creatures: before }: World, { creatures }: World): boolean {
  if (creatures === before) return true
  return creatures.length === before.length && creatures.every(({ sheet }, at) => sheet === before[at]?.sheet)
}

/** The targets of all that lies between the first difference and the last. */
function targetsOfChanges(before: Effect[], after: Effect[]): Set<string> {
  if (before === after) return new Set()
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before[head] === after[head]) head++
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const between = [before, after].flatMap((all) => all.slice(head, all.length - tail))
  return new Set(between.flatMap(({ targets }) => targets))
}

function sameEffects(before: World, world: World, who: string): boolean {
  return sameItems(allEffectsOn(before, who), allEffectsOn(world, who))
}
