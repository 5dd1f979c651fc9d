import { now, type Rule } from '../core/rule'
import type { HitPoints } from '../core/rule-set'
import { counted, say } from '../core/tell'
import type { Creature, World } from '../core/world'
import { changeWounds, wound } from '../party/wounds'
import { testConcentration } from './concentration'
import { asCharacter, change, character } from './sheet'

export function hitPoints(_: World, creature: Creature): HitPoints | null {
  const { maxHp, wounds, sheet } = asCharacter(creature)
  return maxHp === null ? null : { current: maxHp - wounds - sheet.restOnlyDamage, max: maxHp }
}

function* afterInjury(who: string): Rule {
  const subject = yield* character(who)
  if (subject.kind === 'pc' && (hitPoints(yield* now(), subject)?.current ?? 1) <= 0) {
    yield* say(`${subject.name} has no hit points left: the GM decides what follows`, {
      who,
      tone: 'bad',
      ruling: 'stops-casting',
    })
  }
  yield* testConcentration(who)
}

export function* damage(who: string, amount: number): Rule {
  if (amount <= 0) return
  yield* wound(who, amount)
  yield* afterInjury(who)
}

export function* heal(who: string, amount: number): Rule {
  const { wounds, sheet } = yield* character(who)
  yield* changeWounds(who, -amount)
  if (amount > wounds && sheet.restOnlyDamage > 0)
    yield* say(`Only rest mends the other ${sheet.restOnlyDamage}`, { who, ruling: 'overdraw-damage' })
}

export function* changeRestOnlyDamage(who: string, amount: number): Rule {
  const subject = yield* character(who)
  const from = subject.sheet.restOnlyDamage
  const to = Math.max(0, from + amount)
  if (to === from) return
  const points = hitPoints(yield* now(), subject)
  yield* change(who, { restOnlyDamage: to })
  yield* counted(who, 'restOnlyDamage', 'Rest-only damage', from, to)
  if (points) yield* counted(who, 'hp', 'Hit points', points.current, points.current + from - to)
  if (amount > 0) yield* afterInjury(who)
}
