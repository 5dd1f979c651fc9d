/** The damage that a monster's body deals with no attack roll of its own: constrict, rend, a gullet. */
import { nameRiders } from '../../attacks/attack'
import { termsOf, termsText } from '../../core/basics/amount'
import { isWeapon } from '../../core/basics/damage-types'
import { sum } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { eachStep, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { parseAttacks } from '../../notation/attacks'
import type { Delivery } from '../../resolver/delivery'
import { abilitiesOf } from '../abilities/abilities'
import type { SpecialAbility } from '../abilities/ability'
import { inflict } from '../abilities/inflict'
import type { Character } from '../sheet/sheet'
import { total } from '../stats/totals'
import { weaponTags } from './weapon-tags'

/** Its first dice move with the creature's Strength, and pass DR as its natural weapons do. */
export function asBodilyHarm(
  world: World,
  attacker: Character,
  { delivery }: SpecialAbility,
): Partial<Delivery> {
  const [first, ...rest] = delivery?.outcomes ?? []
  if (first?.kind !== 'damage' || !first.type || !isWeapon(first.type)) return { each: true }
  const [body] = parseAttacks({ melee: 'slam +0 (1)' }).attacks
  const tags = (body ? weaponTags(world, attacker, body) : []).filter((tag) => tag !== 'bludgeoning')
  const moved = sum(total(world, attacker, 'melee-damage', tags) ?? [])
  const amount = termsText(termsOf(first.amount).map((term) => ({ ...term, bonus: term.bonus + moved })))
  return { each: true, tags, outcomes: [{ ...first, amount }, ...rest] }
}

/** Gives back the damage that was taken. */
export function* harmBodily(ability: SpecialAbility, attacker: Character, target: string): Rule<number> {
  yield* say(ability.name, { who: attacker.id, audience: 'all' })
  const results = yield* inflict(
    ability,
    attacker.id,
    [target],
    asBodilyHarm(yield* now(), attacker, ability),
  )
  return results.reduce((all, { taken }) => all + taken, 0)
}

/** What comes with each grapple check that it wins. */
export function* squeeze(holder: Character, held: string): Rule<number> {
  let taken = 0
  for (const ability of abilitiesOf(yield* now(), holder))
    if (ability.when === 'hold') taken += yield* harmBodily(ability, holder, held)
    else if (/^(?:constrict|blood drain|strangle)$/i.test(ability.name))
      yield* nameRiders(holder.id, [ability.text])
  return taken
}

/** However many parts it has, its damage adds up for one concentration check. */
export function asOneBlow<Value>(rule: Rule<Value>): Rule<Value> {
  const taken = new Map<string, number>()
  return eachStep(rule, (step) => {
    if (step.kind !== 'report' || step.report.kind !== 'damaged') return step
    const { who, amount } = step.report
    const withEarlier = (taken.get(who) ?? 0) + amount
    taken.set(who, withEarlier)
    return { ...step, report: { ...step.report, withEarlier } }
  })
}
