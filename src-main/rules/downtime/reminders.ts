/** A reminder is an effect on nobody that ends on its date. One with no date is an open note, until it is ticked off. */
import { z } from 'zod'
import { id, name, text } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import { command } from '../core/engine/command'
import { queue } from '../core/engine/follow-ups'
import { say, title } from '../core/engine/narrate'
import { emit, now, refuse, secretly, type Rule } from '../core/engine/rule'
import type { TriggerRules } from '../core/engine/rule-set'
import { phrase } from '../core/journal/phrase'
import type { FollowUp } from '../core/world/world'
import { beginEffect, concerning, isReminder } from '../effects/effects'
import { whenText } from '../time/dates'
import { duration, rollDuration } from '../time/duration'
import { DAWN, nextTime } from '../time/read-date'

export const reminderTrigger = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reminder'), text: z.string() }),
  z.strictObject({ type: z.literal('reminder-seen') }),
])
type ReminderTrigger = z.infer<typeof reminderTrigger>

declare module '../core/world/vocabulary' {
  interface Triggers {
    reminders: ReminderTrigger
  }
}

/** It waits for the GM like any follow-up, but wakes nobody. */
export function isReminding({ trigger }: FollowUp): boolean {
  return trigger.type === 'reminder-seen'
}

export const reminderTriggers: TriggerRules<ReminderTrigger> = {
  reminder: {
    *run({ text }): Rule {
      const world = yield* now()
      const cause = `a reminder for ${whenText(world, world.clock)}`
      yield* queue({ label: text, cause, who: null, verb: 'Seen', trigger: { type: 'reminder-seen' } })
    },
  },
  'reminder-seen': { run: () => say('Seen', { audience: 'gm' }) },
}

const remindArgs = {
  text: text.trim().min(1),
  on: name.optional(),
  after: duration.optional(),
  /** The players know of it too. */
  shared: z.boolean().default(false),
}

function* setReminder({ text, on, after }: z.output<z.ZodObject<typeof remindArgs>>): Rule {
  if (on && after !== undefined) yield* refuse('bad-input', 'Give either a date or how long from now.')
  const world = yield* now()
  const later = after === undefined ? null : world.clock + (yield* rollDuration(after, null))
  const at = on ? yield* nextTime(on, DAWN) : later
  if (at === world.clock) yield* refuse('bad-input', 'A reminder must lie in the future.')
  yield* title(at === null ? 'Open note' : `Reminder for ${whenText(world, at)}`)
  const lasts = at === null ? null : { seconds: at, slot: null }
  yield* beginEffect({ label: text, kind: 'note', lasts, onEnd: { type: 'reminder', text } })
}

export const reminderCommands = [
  command('remind', remindArgs, (args) =>
    args.shared ? setReminder(args) : secretly(setReminder(args), { effects: true }),
  ),
  command('tick-off', { effect: z.union([id, text]) }, function* (args): Rule {
    const found = (yield* now()).effects
      .filter(isReminder)
      .find(({ id, label }) => id === args.effect || sameName(label, args.effect))
    if (!found) return yield* refuse('no-effect', `There is no reminder or open note “${args.effect}”.`)
    yield* title(phrase`Ticked off: ${found}`)
    yield* concerning(found, emit({ type: 'effect-ended', id: found.id }))
  }),
] as const
