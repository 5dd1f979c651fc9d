import { z } from 'zod'
import { now, type Rule } from '../../core/engine/rule'
import type { Timer, TriggerRule } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import { counted, say } from '../../core/engine/narrate'
import { sum } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { effectsOfKind, endEffect } from '../../effects/effects'
import { momentAfter } from '../../time/moment'
import { holdingTime } from '../caster'
import { DISSIPATION } from '../rulings'
import { character, changeSheet, type Character, type Dose, type Sheet } from '../sheet'
import type { TriggerOf } from '../stored'

export const spendOrder = z.enum(['oldest', 'newest', 'processed', 'raw'])
export type SpendOrder = z.infer<typeof spendOrder>

export function sourceOf({ sheet }: Character): number {
  return sum(sheet.pool)
}

export function rawIn(pool: readonly Dose[]): number {
  return sum(pool.filter(({ raw }) => raw))
}

export function* setPool(subject: Character, pool: Dose[]): Rule {
  yield* changeSheet(subject.id, { pool })
  yield* counted(subject.id, 'source', 'Source', sourceOf(subject), sum(pool))
  if (pool.length > 0) return
  for (const effect of effectsOfKind(yield* now(), subject.id, 'while-source-is-held'))
    yield* endEffect(effect)
}

export function* gainSource(who: string, amount: number, raw: boolean): Rule {
  const subject = yield* character(who)
  const world = yield* now()
  const fades = momentAfter(world, holdingTime(world, subject))
  const renewed = setting(world, DISSIPATION) === 'renewed'
  const held = subject.sheet.pool.map((dose) => (renewed ? { ...dose, fades } : dose))
  const twin = held.find((dose) => dose.raw === raw && dose.fades.seconds === fades.seconds)
  yield* setPool(
    subject,
    twin
      ? held.map((dose) => (dose === twin ? { ...dose, amount: dose.amount + amount } : dose))
      : [...held, { amount, raw, fades }],
  )
}

/** What is left of a pool once that much is drawn from it. */
export function drawnDown(pool: readonly Dose[], amount: number, order: SpendOrder): Dose[] {
  const waits = ({ raw }: Dose): number => Number(order === (raw ? 'processed' : 'raw'))
  const queue = order === 'newest' ? pool.toReversed() : pool.toSorted((a, b) => waits(a) - waits(b))
  return pool.flatMap((dose) => {
    const drawn = Math.max(0, amount - sum(queue.slice(0, queue.indexOf(dose))))
    return drawn >= dose.amount ? [] : [{ ...dose, amount: dose.amount - drawn }]
  })
}

/** Empties the pool, and gives back how much it held. */
export function* loseSource(who: string): Rule<number> {
  const subject = yield* character(who)
  if (subject.sheet.pool.length > 0) yield* setPool(subject, [])
  return sourceOf(subject)
}

export function sourceTimers(world: World<Sheet>): Timer[] {
  return world.creatures.flatMap((subject) => {
    const { pool } = subject.sheet
    return pool.flatMap((dose) => {
      const together = pool.filter(({ fades }) => fades.seconds === dose.fades.seconds)
      if (together[0] !== dose) return []
      return {
        at: dose.fades,
        label: `${subject.name}: ${sum(together)} Source dissipates`,
        trigger: { type: 'dissipate', who: subject.id },
      }
    })
  })
}

export const dissipate: TriggerRule<TriggerOf<'dissipate'>> = {
  *run({ who }): Rule {
    const subject = yield* character(who)
    const { clock } = yield* now()
    const kept = subject.sheet.pool.filter(({ fades }) => fades.seconds > clock)
    yield* say(`${subject.name}: ${sourceOf(subject) - sum(kept)} Source dissipates`, {
      who,
      ruling: DISSIPATION.id,
    })
    yield* setPool(subject, kept)
  },
}
