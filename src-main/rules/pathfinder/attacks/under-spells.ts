/** The swings of an attack as spells leave them. */
import type { Planned } from '../../attacks/attack'
import { enchanted } from '../../attacks/enchanted'
import type { PlannedSwing } from '../../attacks/routines'
import type { World } from '../../core/world/world'
import { hasCondition } from '../../effects/effects'
import type { Character } from '../sheet/sheet'
import { weaponTags } from './weapon-tags'

/** Haste adds to a full attack one swing at its best bonus, which follows that swing. A weapon of speed has it already. */
function withHaste(swings: PlannedSwing[]): PlannedSwing[] {
  const rolled = swings.filter(({ attack }) => !attack.automatic)
  const [best] = rolled.toSorted((a, b) => b.bonus - a.bonus)
  if (!best || swings.some(({ attack }) => /\bspeed\b/i.test(attack.name))) return swings
  return swings.toSpliced(swings.indexOf(best), 0, best)
}

export function underSpells<Plan extends Planned<Character>>(world: World, planned: Plan): Plan {
  const { attacker, args } = planned
  const swings = planned.swings.map((swing) => ({
    ...swing,
    attack: enchanted(world, attacker.id, swing.attack, weaponTags(world, attacker, swing.attack)),
  }))
  return {
    ...planned,
    swings: args.full && hasCondition(world, attacker.id, 'hasted') ? withHaste(swings) : swings,
  }
}
