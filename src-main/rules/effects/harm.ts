import type { RuleSet } from '../core/engine/rule-set'
import type { Effect } from '../core/world/world'

/** "bad" puts a creature out of the fight or can kill it, and "warn" hinders it. */
export function harmOf(
  { conditions: table }: RuleSet,
  { kind, conditions, modifiers, tick }: Effect,
): 'bad' | 'warn' | null {
  const harmful = table.filter(({ value, helpful }) => !helpful && conditions.includes(value))
  if (tick?.lethal || harmful.some(({ grave }) => grave)) return 'bad'
  const hinders =
    conditions.length > 0
      ? harmful.length > 0
      : kind === 'condition' || (modifiers.length > 0 && modifiers.every(({ amount }) => amount < 0))
  return hinders || kind === 'affliction' ? 'warn' : null
}
