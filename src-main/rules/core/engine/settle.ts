import type { Report, Trigger } from '../world/vocabulary'
import { phrase } from '../journal/phrase'
import { outsideOdds, context, emit, type Rule } from './rule'
import type { RuleSet, TriggerRule } from './rule-set'
import { say } from './narrate'
import type { World } from '../world/world'

export function ruleFor({ triggers }: RuleSet, { type }: Trigger): TriggerRule<Trigger> {
  const rule: TriggerRule<Trigger> | undefined = triggers[type]
  if (!rule) throw new Error(`This rule set has no trigger "${type}"`)
  return rule
}

function* dropLapsedFollowUps(): Rule {
  const { world, rules } = yield* context()
  for (const followUp of world.followUps) {
    if (!ruleFor(rules, followUp.trigger).lapsed?.(followUp.trigger, world)) continue
    yield* emit({ type: 'follow-up-closed', id: followUp.id })
    yield* say(phrase`No longer waiting: ${followUp}`, { who: followUp.who })
  }
}

/**
 * The one place where a rule set reacts to what has happened. The engine comes here after every command and
 * around everything that falls due, until nothing more follows. A forecast leaves out the rolls that the clock sets off.
 */
export function* settle({ onTheClock = false } = {}): Rule {
  for (;;) {
    const before = (yield { kind: 'unsettled' }) as World | null
    if (!before) return
    const { rules } = yield* context()
    yield* rules.upkeep(before)
    const reports = (yield { kind: 'settled' }) as Report[]
    const reaction = rules.react?.(before, reports)
    if (reaction) yield* onTheClock ? outsideOdds('', reaction) : reaction
    yield* dropLapsedFollowUps()
  }
}

/** One step of an action that must have all its consequences before the next begins. */
export function* settled<Result>(rule: Rule<Result>, options?: { onTheClock: boolean }): Rule<Result> {
  const result = yield* rule
  yield* settle(options)
  return result
}
