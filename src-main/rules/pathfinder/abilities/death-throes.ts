import { say } from '../../core/engine/narrate'
import { context, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { isDown } from '../../creatures/creatures'
import { changedSince } from '../../party/changes'
import { character, type Character, type Sheet } from '../sheet/sheet'
import { abilitiesOf } from './abilities'

/** What a creature does as it falls is named at that moment. */
export function* nameDeathThroes(before: World<Sheet>): Rule {
  const present = yield* context()
  const world = yield* now<Sheet>()
  const fallen = (within: World, one: Character): boolean =>
    one.status === 'dead' || isDown({ ...present, world: within }, one)
  for (const was of changedSince(before, world)) {
    if (!was.sheet.specialAbilities && !was.sheet.specialAttacks) continue
    const owner = yield* character(was.id)
    if (fallen(before, was) || !fallen(world, owner)) continue
    for (const ability of abilitiesOf(world, owner).filter(({ when }) => when === 'death'))
      yield* say(`${owner.name} falls. Use it from its acts: ${ability.text}`, {
        who: owner.id,
        tone: 'warn',
        audience: 'gm',
      })
  }
}
