import { context, type Rule } from '../core/engine/rule'
import { say } from '../core/engine/narrate'
import type { Effect } from '../core/world/world'
import { creature } from '../creatures/creatures'
import type { ConditionId } from '../core/world/vocabulary'
import { beginEffect, type EffectPlan } from './effects'

/** Whether an immunity keeps a condition off, which the GM's journal then says. */
export function* shrugsOff(who: string, condition: ConditionId): Rule<boolean> {
  const subject = yield* creature(who)
  const immunity = (yield* context()).rules.immunity?.(subject, condition)
  if (immunity) yield* say(`${subject.name} is immune to ${immunity}`, { who })
  return immunity !== undefined
}

/** Begins an effect on one creature, less the conditions that it is immune to. Null if that leaves nothing. */
export function* inflict(who: string, plan: Omit<EffectPlan, 'targets'>): Rule<Effect | null> {
  const conditions: ConditionId[] = []
  for (const one of plan.conditions ?? []) if (!(yield* shrugsOff(who, one))) conditions.push(one)
  if (plan.conditions?.length && conditions.length === 0 && !plan.modifiers?.length) return null
  return yield* beginEffect({ ...plan, targets: [who], conditions })
}
