import { sum } from '../core/basics/values'
import { eachStep } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'

/** A roll that would make more ways than this has a middling throw stand for all of its totals. */
const MOST_WAYS = 24

/**
 * For a forecast in which a later DC hangs on how much damage was dealt, or on how badly a save was failed: each
 * result of those rolls is followed by itself. Turn `saves` off where their margin cannot matter.
 */
export function inDetail<Result>(rule: Rule<Result>, { saves = true } = {}): Rule<Result> {
  const followed = saves ? / (?:save|damage)$/ : / damage$/
  let ways = 1
  return eachStep(rule, (step) => {
    if (step.kind !== 'roll' || !followed.test(step.purpose)) return step
    const { count, sides, bonus } = step.dice
    const [least, most] = step.keep ? [1, sides] : [count, count * sides]
    const last = step.dc ? Math.min(most, sum(step.dc) - sum(step.parts) - bonus) : most
    const each = Array.from({ length: Math.max(0, last - least + 1) }, (_, place) => least + place)
    if (ways * each.length > MOST_WAYS) return step
    ways *= Math.max(1, each.length)
    return { ...step, bands: [...step.bands, ...each] }
  })
}
