import { sum } from '../core/basics/values'
import { eachStep } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'

/** Past this many totals, a middling throw stands for them all. */
const MOST_TOTALS = 20

/**
 * For a forecast in which a later DC hangs on how much damage was dealt, or on how badly a save was failed: each
 * result of those rolls is followed by itself.
 */
export function inDetail<Result>(rule: Rule<Result>): Rule<Result> {
  return eachStep(rule, (step) => {
    if (step.kind !== 'roll' || !/ (?:save|damage)$/.test(step.purpose)) return step
    const { count, sides, bonus } = step.dice
    const [least, most] = step.keep ? [1, sides] : [count, count * sides]
    const last = step.dc ? Math.min(most, sum(step.dc) - sum(step.parts) - bonus) : most
    if (last - least >= MOST_TOTALS) return step
    const each = Array.from({ length: Math.max(0, last - least + 1) }, (_, place) => least + place)
    return { ...step, bands: [...step.bands, ...each] }
  })
}
