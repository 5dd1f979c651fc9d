import { say } from '../core/engine/narrate'
import { refuse, type Rule } from '../core/engine/rule'
import { phrase } from '../core/journal/phrase'
import { creatures } from '../creatures/creatures'
import { theyDo } from '../creatures/names'
import { changeSlot, fight, slotOf } from './fights'

/** Readies a fight for round 0. False if there is no surprise round, which takes some who are surprised and some who are not. */
export function* catchUnawares(fightId: string, refs: readonly string[]): Rule<boolean> {
  if (refs.length === 0) return false
  const within = yield* fight(fightId)
  if (within.status !== 'prepared')
    yield* refuse('bad-input', `${within.name} has begun, so nobody can be surprised.`)
  const caught = yield* creatures(refs)
  const slots = new Set<string>()
  for (const one of caught) slots.add((yield* slotOf(within, one)).id)
  if (slots.size === within.slots.length) {
    yield* say('Everyone is surprised, so there is no surprise round', { ruling: 'surprise' })
    return false
  }
  for (const { id } of within.slots)
    yield* changeSlot(fightId, id, { reached: -1, ...(slots.has(id) && { surprised: true }) })
  yield* say(phrase`${theyDo(caught, 'is', 'are')} surprised`, { tone: 'warn', ruling: 'surprise' })
  return true
}
