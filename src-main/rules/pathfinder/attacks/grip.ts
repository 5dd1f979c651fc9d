/** How much of its wielder's strength a weapon carries, which is what Power Attack goes by. */
import { attacksOf } from '../../attacks/routines'
import { optionsOf } from '../../core/engine/requests'
import { askOnce, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import type { Attack } from '../../notation/attacks'
import { isNatural, weapon, weaponKey } from '../notation/weapons'
import type { Character } from '../sheet/sheet'
import { describeWeapon, weaponOf } from './weapon-tags'

const SECONDARY_PENALTY = 5

/** Half again in two hands or for a sole natural attack, and half for a secondary one or an off hand. */
export function strengthShare(world: World, attacker: Character, attack: Attack): number {
  const melee = attacksOf(attacker).attacks.filter(({ kind }) => kind === 'melee')
  const together = melee.filter(({ group }) => group === attack.group)
  const natural = (one: Attack): boolean => isNatural(weaponOf(world, one))
  const hands = weaponOf(world, attack)?.hands
  if (!natural(attack)) {
    if (hands === 'two' || /two[- ]hand/i.test(attack.name)) return 1.5
    const main = together.find((one) => !natural(one)) ?? attack
    return main.name !== attack.name || main.damage !== attack.damage ? 0.5 : 1
  }
  const naturals = new Set(melee.filter(natural).map(({ name }) => weaponKey(name)))
  const best = Math.max(...together.flatMap(({ bonuses }) => bonuses))
  const secondary =
    together.some((one) => !natural(one) && !one.touch) ||
    (hands === 'secondary' && naturals.size > 1) ||
    best - (attack.bonuses[0] ?? best) >= SECONDARY_PENALTY
  return secondary ? 0.5 : naturals.size === 1 && attack.count === 1 ? 1.5 : 1
}

function hasUnknownGrip(world: World, attack: Attack): boolean {
  return !attack.touch && !attack.automatic && !weaponOf(world, attack)?.hands
}

/** A weapon that is not listed is asked about once. */
export function* needGrip(attacker: Character, attack: Attack): Rule {
  const world = yield* now()
  if (!hasUnknownGrip(world, attack)) return
  const hands = yield* askOnce(
    {
      who: attacker.id,
      purpose: 'weapon hands',
      lacking: `Grip of “${attack.name}”`,
      label: `How is “${attack.name}” wielded?`,
    },
    {
      type: 'one',
      options: optionsOf({
        one: 'In one hand',
        two: 'In two hands',
        primary: 'It is a primary natural attack',
        secondary: 'It is a secondary natural attack',
      }),
      suggested: 'one',
    },
  )
  yield* describeWeapon(attack, weapon.pick({ hands: true }).parse({ hands }))
}
