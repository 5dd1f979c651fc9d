import { choose, now, type Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/world/world'
import { runningFight } from '../../time/moment'

function* everyoneHere(): Rule<Creature[]> {
  const world = yield* now()
  const fighting = new Set(runningFight(world)?.slots.map(({ creature }) => creature))
  return world.creatures.filter(
    ({ id, status, extra }) => status === 'active' && (!extra || fighting.has(id)),
  )
}

/** The GM ticks some of `among`, or of everyone who is about. */
export function* pickCreatures(
  purpose: string,
  label: string,
  among?: Creature[],
  suggested: Creature[] = [],
): Rule<string[]> {
  const options = (among ?? (yield* everyoneHere())).map(({ id, name }) => ({ value: id, label: name }))
  return yield* choose(
    { who: null, purpose, label },
    { type: 'many', options, suggested: suggested.map(({ id }) => id) },
  )
}
