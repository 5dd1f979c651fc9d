/** What rest does for the body: hit points, Life and fatigue. */
import { z } from 'zod'
import { count, who } from '../../core/basics/values'
import { counted } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { changeCreature } from '../../creatures/creatures'
import { changeFatigue } from '../character/fatigue'
import { changeLife } from '../character/life'
import { changeSheet, character } from '../character/sheet'
import { hitPoints, reserveHp } from '../character/totals'
import { RECOVERY, REST_FATIGUE, REST_HIT_POINTS, REST_SPIRIT_FATIGUE } from '../settings'

/** The GM's own figures for one creature, in place of the campaign's rates. */
export const mending = z.strictObject({
  who,
  hitPoints: count.default(0),
  restOnlyDamage: count.default(0),
  life: count.default(0),
  fatigue: count.default(0),
  spiritFatigue: count.default(0),
})
export type Mending = z.infer<typeof mending>

function* mendDamage(who: string, ordinary: number, restOnly: number): Rule {
  const subject = yield* character(who)
  const wounds = Math.max(0, subject.wounds - ordinary)
  const restOnlyDamage = Math.max(0, subject.sheet.restOnlyDamage - restOnly)
  const mended = subject.wounds - wounds + subject.sheet.restOnlyDamage - restOnlyDamage
  if (mended === 0) return
  const points = hitPoints(yield* now(), subject)
  yield* changeCreature(who, { wounds })
  yield* changeSheet(who, { restOnlyDamage })
  if (points) yield* counted(who, 'hp', 'Hit points', points.current, points.current + mended)
  else yield* counted(who, 'wounds', 'Damage taken', subject.wounds, wounds)
  yield* counted(who, 'restOnlyDamage', 'Rest-only damage', subject.sheet.restOnlyDamage, restOnlyDamage)
}

function* spendReserveHp(who: string, amount: number): Rule {
  const subject = yield* character(who)
  const reserveHpSpent = Math.max(0, subject.sheet.reserveHpSpent + amount)
  if (reserveHpSpent === subject.sheet.reserveHpSpent) return
  yield* changeSheet(who, { reserveHpSpent })
  yield* counted(
    who,
    'reserveHp',
    'Reserve HP',
    reserveHp(subject) ?? 0,
    reserveHp(yield* character(who)) ?? 0,
  )
}

export function* mend({ who, ...amounts }: Mending): Rule {
  yield* mendDamage(who, amounts.hitPoints, amounts.restOnlyDamage)
  yield* changeLife(who, amounts.life)
  yield* changeFatigue(who, 'fatigue', -amounts.fatigue)
  yield* changeFatigue(who, 'spiritFatigue', -amounts.spiritFatigue)
}

/** So many Long Rests at the campaign's rates. Rest-only damage is mended last. */
export function* mendOvernight(who: string, nights = 1): Rule {
  const world = yield* now()
  if (setting(world, RECOVERY) === 'typed') return
  const subject = yield* character(who)
  const { wounds, maxHp, sheet } = subject
  const most = nights * Math.ceil(((maxHp ?? 0) * setting(world, REST_HIT_POINTS)) / 100)
  const moved = Math.min(most, reserveHp(subject) ?? 0, wounds + sheet.restOnlyDamage)
  yield* mendDamage(who, moved, Math.max(0, moved - wounds))
  yield* spendReserveHp(who, moved)
  yield* changeFatigue(who, 'fatigue', -nights * setting(world, REST_FATIGUE))
  yield* changeFatigue(who, 'spiritFatigue', -nights * setting(world, REST_SPIRIT_FATIGUE))
}

/** An Extended Rest leaves only Drain and Wounds. */
export function* mendFully(who: string): Rule {
  if (setting(yield* now(), RECOVERY) === 'typed') return
  const { wounds, sheet } = yield* character(who)
  yield* mendDamage(who, wounds, sheet.restOnlyDamage)
  yield* spendReserveHp(who, -sheet.reserveHpSpent)
  yield* changeLife(who, sheet.lifeLost)
  yield* changeFatigue(who, 'fatigue', -sheet.fatigue)
  yield* changeFatigue(who, 'spiritFatigue', -sheet.spiritFatigue)
}
