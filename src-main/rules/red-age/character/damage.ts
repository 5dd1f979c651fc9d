import { now, type Rule } from '../../core/engine/rule'
import { counted, say } from '../../core/engine/narrate'
import type { Blow } from '../../core/world/damage-types'
import { changeWounds, wound } from '../../party/wounds'
import { testConcentration } from '../casting/concentration'
import { changeSheet, character } from './sheet'
import { hitPoints } from './totals'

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

/** The magic rules know no types of damage, so nothing reduces it. */
export function* damage(who: string, { amount }: Blow): Rule<number> {
  if (amount <= 0) return 0
  yield* wound(who, amount)
  yield* afterInjury(who)
  return amount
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
  yield* changeSheet(who, { restOnlyDamage: to })
  yield* counted(who, 'restOnlyDamage', 'Rest-only damage', from, to)
  if (points) yield* counted(who, 'hp', 'Hit points', points.current, points.current + from - to)
  if (amount > 0) yield* afterInjury(who)
}
