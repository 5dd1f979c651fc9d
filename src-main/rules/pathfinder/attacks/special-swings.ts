import type { PlannedSwing } from '../../attacks/routines'
import { sameName } from '../../core/basics/words'
import { forbid, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { parseAttacks } from '../../notation/attacks'
import { namesAttack } from '../abilities/read-riders'
import { abilityWith } from '../abilities/rules'
import type { Character } from '../sheet/sheet'
import { holdOf, isEstablished } from './maneuvers/grapple'
import { isUsing } from './using'

/** The swings that a Melee line does not print: a rake, a pounce's rake, and a powerful charge. */
type Plan = Parameters<typeof isUsing>[0]

const RAKE = 'rake'

function rakeSwings(world: World, attacker: Character): PlannedSwing[] {
  const melee = abilityWith(world, attacker, 'rake')?.rule.attack
  return parseAttacks({ melee }).attacks.flatMap((attack) =>
    Array.from({ length: attack.count }, () => ({ attack, bonus: attack.bonuses[0] ?? 0 })),
  )
}

export function isRake(world: World, attacker: Character, named: string | number | undefined): boolean {
  return (
    typeof named === 'string' && sameName(named, RAKE) && abilityWith(world, attacker, RAKE) !== undefined
  )
}

export function* asRake<Own extends Plan>(planned: Own): Rule<Own> {
  const { attacker, target } = planned
  const world = yield* now()
  const hold = holdOf(world, attacker.id, target.id)
  if (!hold || !isEstablished(world, hold))
    yield* forbid(
      'not-grappling',
      `To rake, ${attacker.name} must begin its turn with a hold on ${target.name}.`,
    )
  return { ...planned, swings: rakeSwings(world, attacker) }
}

/** A full attack on a charge is a pounce. */
export function onCharge<Own extends Plan>(world: World, planned: Own): Own {
  if (!isUsing(planned, 'charge')) return planned
  const { attacker, args } = planned
  const powerful = abilityWith(world, attacker, 'powerful charge')
  const swings = planned.swings.map((swing) =>
    powerful?.with?.some((words) => namesAttack(words, swing.attack.name))
      ? { ...swing, attack: { ...swing.attack, damage: String(powerful.rule.damage) } }
      : swing,
  )
  const pounces = args.full && abilityWith(world, attacker, 'pounce')
  return { ...planned, swings: [...swings, ...(pounces ? rakeSwings(world, attacker) : [])] }
}
