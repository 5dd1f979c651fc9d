import type { Harm } from '../../core/engine/game'
import { counted, say } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import { changeWounds, tempHitPoints, wound } from '../../party/wounds'
import { testConcentration } from '../casting/concentration'
import { loseLife, pastHitPoints } from './life'
import { changeSheet, character } from './sheet'
import { hitPoints, life } from './totals'

function* afterInjury(who: string): Rule {
  const subject = yield* character(who)
  const world = yield* now()
  if (subject.kind === 'pc' && !life(world, subject) && (hitPoints(world, subject)?.current ?? 1) <= 0) {
    yield* say(`${subject.name} has no hit points left: the GM decides what follows`, {
      who,
      tone: 'bad',
      ruling: 'life',
    })
  }
  yield* testConcentration(who)
}

export function* damage(who: string, { amount }: Harm): Rule<number> {
  if (amount <= 0) return 0
  const past = yield* pastHitPoints(who, amount - tempHitPoints(yield* now(), who))
  yield* wound(who, amount - past)
  yield* loseLife(who, past)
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
  const past = yield* pastHitPoints(who, amount)
  const subject = yield* character(who)
  const from = subject.sheet.restOnlyDamage
  const to = Math.max(0, from + amount - past)
  if (to === from && past === 0) return
  const points = hitPoints(yield* now(), subject)
  yield* changeSheet(who, { restOnlyDamage: to })
  yield* counted(who, 'restOnlyDamage', 'Rest-only damage', from, to)
  if (points) yield* counted(who, 'hp', 'Hit points', points.current, points.current + from - to)
  yield* loseLife(who, past)
  if (amount > 0) yield* afterInjury(who)
}
