import { command } from './command'
import { fire } from './dispatch'
import { emit, nextId, now, refuse, type Rule } from './rule'
import { say, title } from './tell'
import { id } from './values'
import type { FollowUp } from './world'

/** Leaves for the GM what can wait: another creature's check, or a death to confirm. One death is never queued twice. */
export function* queue(followUp: Omit<FollowUp, 'id'>): Rule {
  const same = ({ label, who, trigger }: FollowUp): boolean =>
    label === followUp.label && who === followUp.who && trigger.type === 'set-status'
  if ((yield* now()).followUps.some(same)) return
  yield* emit({ type: 'follow-up-queued', followUp: { id: yield* nextId('q'), ...followUp } })
  yield* say(`Waiting for the GM: ${followUp.label}`, { who: followUp.who, tone: 'warn' })
}

function* close(followUpId: string | undefined): Rule<FollowUp> {
  const { followUps } = yield* now()
  const found = followUpId ? followUps.find(({ id }) => id === followUpId) : followUps[0]
  if (!found) return yield* refuse('no-follow-up', 'That follow-up is not waiting.')
  yield* emit({ type: 'follow-up-closed', id: found.id })
  return found
}

export const followUpCommands = [
  command('resolve-follow-up', { id: id.optional() }, function* (args): Rule {
    const { label, cause, who, trigger } = yield* close(args.id)
    yield* title(label, who)
    yield* say(`Cause: ${cause}`, { who })
    yield* fire(trigger)
  }),
  command('dismiss-follow-up', { id: id.optional() }, function* (args): Rule {
    const { label, who } = yield* close(args.id)
    yield* title(`Waived: ${label}`, who)
  }),
] as const
