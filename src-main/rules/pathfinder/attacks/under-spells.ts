/** The swings of an attack as spells leave them. */
import type { Planned } from '../../attacks/attack'
import { enchanted, sizesGained } from '../../attacks/enchanted'
import type { PlannedSwing } from '../../attacks/routines'
import type { World } from '../../core/world/world'
import { hasCondition } from '../../effects/effects'
import type { Character } from '../sheet/sheet'
import { resizedDamage } from '../stats/size-change'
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
  const swings = planned.swings.map((swing) => {
    const tags = weaponTags(world, attacker, swing.attack)
    const attack = enchanted(world, attacker.id, swing.attack, tags)
    const larger = attack.touch ? 0 : sizesGained(world, attacker.id, tags)
    return {
      ...swing,
      attack: { ...attack, damage: resizedDamage(attack.damage, attacker.sheet.size, larger) },
    }
  })
  return {
    ...planned,
    swings: args.full && hasCondition(world, attacker.id, 'hasted') ? withHaste(swings) : swings,
  }
}
