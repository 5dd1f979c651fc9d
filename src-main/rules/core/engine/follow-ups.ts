import { z } from 'zod'
import { id } from '../basics/values'
import { inFull, phrase, type Words } from '../journal/phrase'
import type { Trigger } from '../world/vocabulary'
import type { Effect, FollowUp } from '../world/world'
import { command } from './command'
import { say, title } from './narrate'
import { context, emit, nextId, now, refuse, type Rule } from './rule'
import { ruleFor } from './settle'
import { keepTaken, takenBefore } from './taken'

/** Its label may name only its own creature. The audience is that of its cause. */
type Plan = Omit<FollowUp, 'id' | 'audience'> & Partial<Pick<FollowUp, 'audience'>>

/** Leaves for the GM what can wait: another creature's check, or a death to confirm. */
export function* queue({ audience = 'all', ...plan }: Plan): Rule {
  const followUp = { id: yield* nextId('q'), ...plan, audience }
  yield* emit({ type: 'follow-up-queued', followUp })
  yield* say(phrase`Waiting for the GM: ${followUp}`, { who: followUp.who, tone: 'warn' })
}

/** For what cannot happen twice, such as a death. */
export function* queueOnce(plan: Plan): Rule {
  const { followUps } = yield* now()
  if (!followUps.some(({ trigger }) => JSON.stringify(trigger) === JSON.stringify(plan.trigger)))
    yield* queue(plan)
}

function* run(trigger: Trigger, tick?: { effect: Effect; who: string }): Rule {
  yield* ruleFor((yield* context()).rules, trigger).run(trigger, tick)
}

/** Runs what has fallen due. A refusal must not stop the clock, so it waits among the follow-ups, with its reason. */
export function* fire(trigger: Trigger, what: Words, tick?: { effect: Effect; who: string }): Rule {
  const rule = run(trigger, tick)
  let step = rule.next()
  while (!step.done) {
    if (step.value.kind === 'refuse') {
      const failure = { label: `Failed: ${inFull(what)}`, cause: step.value.refusal.message, who: null }
      return yield* queueOnce({ ...failure, verb: 'Try again', trigger, audience: 'gm' })
    }
    step = rule.next(yield step.value)
  }
}

const FIRST_WAITING = 'first follow-up'
const waiting = z.object({ id, type: z.string(), who: id.nullable() })

/** A correction may put another ahead of it, or leave a different action to call for the same check. */
function* firstWaiting(followUps: FollowUp[]): Rule<FollowUp | undefined> {
  const before = yield* takenBefore(FIRST_WAITING, waiting)
  const found = before
    ? (followUps.find(({ id }) => id === before.id) ??
      followUps.find(({ trigger, who }) => trigger.type === before.type && who === before.who))
    : followUps[0]
  if (found) yield* keepTaken(FIRST_WAITING, { id: found.id, type: found.trigger.type, who: found.who })
  return found
}

function* close(followUpId: string | undefined): Rule<FollowUp> {
  const { followUps } = yield* now()
  const found = followUpId ? followUps.find(({ id }) => id === followUpId) : yield* firstWaiting(followUps)
  if (!found) return yield* refuse('no-follow-up', 'That follow-up is not waiting.')
  yield* emit({ type: 'follow-up-closed', id: found.id })
  return found
}

export const followUpCommands = [
  command('resolve-follow-up', { id: id.optional() }, function* (args): Rule {
    const followUp = yield* close(args.id)
    const { cause, who, trigger } = followUp
    yield* title(phrase`${followUp}`, who)
    yield* say(`Cause: ${cause}`, { who })
    yield* run(trigger)
  }),
  command('dismiss-follow-up', { id: id.optional() }, function* (args): Rule {
    const followUp = yield* close(args.id)
    yield* title(phrase`Waived: ${followUp}`, followUp.who)
  }),
] as const
