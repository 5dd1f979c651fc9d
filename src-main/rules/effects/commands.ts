import { z } from 'zod'
import { command } from '../core/command'
import { context, emit, now, refuse, secretly, type Rule } from '../core/rule'
import { say, title } from '../core/tell'
import { id, name, targets, text, who, whole } from '../core/values'
import { sameName } from '../core/words'
import { effectKind, type Effect } from '../core/world'
import { creature, creatures } from '../party/creatures'
import { duration, durationText, rollDuration } from '../time/duration'
import { momentAfter } from '../time/moment'
import { runDue } from '../time/timers'
import { beginEffect, changeEffect, endEffect, subjectOf } from './effects'

/** By id, or by label where only one has it. */
export function* effect(ref: string): Rule<Effect> {
  const [found, other] = (yield* now()).effects.filter((one) => one.id === ref || sameName(one.label, ref))
  if (!found) return yield* refuse('no-effect', `No effect "${ref}" is running.`)
  if (other) return yield* refuse('ambiguous', `More than one effect is called "${ref}". Use its id.`)
  return found
}

/** The heading of an entry about an effect that the players may not know of. */
function* titleFor(about: Effect, words: string): Rule {
  const world = yield* now()
  const hidden = world.creatures.some(({ id, hidden }) => hidden && about.targets.includes(id))
  const heading = title(
    `${subjectOf(world, about)}${about.label}${words}`,
    about.targets.length === 1 ? about.targets[0] : null,
  )
  yield* hidden || about.begins || about.audience === 'gm' ? secretly(heading) : heading
}

const addEffect = command(
  'add-effect',
  {
    /** A label that names one of the rule set's conditions is that condition. */
    label: name,
    targets: targets.default([]),
    kind: effectKind.optional(),
    source: who.optional(),
    lasts: duration.optional(),
    onset: duration.optional(),
    note: text.default(''),
    modifiers: z
      .array(z.strictObject({ stat: id, amount: whole }))
      .max(20)
      .default([]),
    private: z.boolean().default(false),
  },
  function* (args): Rule {
    const { world: before, rules } = yield* context()
    const affected = yield* creatures(args.targets)
    const source = args.source ? yield* creature(args.source) : null
    const condition = rules.conditions.find(
      ({ value, label }) => sameName(value, args.label) || sameName(label, args.label),
    )
    const unknown = args.modifiers.find(({ stat }) => !rules.stats.some(({ value }) => value === stat))
    if (unknown)
      yield* refuse(
        'bad-input',
        `"${unknown.stat}" is not one of: ${rules.stats.map(({ value }) => value).join(', ')}.`,
      )
    const level = (source ?? affected[0])?.level ?? 1
    const plan = {
      label: condition?.label ?? args.label,
      kind: args.kind ?? (condition ? 'condition' : affected.length > 0 ? 'spell' : 'note'),
      source: source?.id,
      note: args.note,
      conditions: condition ? [condition.value] : [],
      modifiers: args.modifiers,
      audience: args.private ? 'gm' : 'all',
      onset: yield* rollDuration(args.onset ?? 0, null, level),
      lasts: args.lasts === undefined ? null : yield* rollDuration(args.lasts, null, level),
    } as const
    const ids = affected.map(({ id }) => id)
    // Each creature shakes off a condition by itself; anything else is one effect on them all.
    const groups = condition && ids.length > 0 ? ids.map((one) => [one]) : [ids]
    let begun: Effect | undefined
    for (const group of groups)
      begun = yield* beginEffect({ ...plan, conditions: [...plan.conditions], targets: group })
    if (begun) yield* titleFor({ ...begun, targets: ids }, '')
    yield* rules.react(before)
    yield* runDue()
  },
)

const editEffect = command(
  'edit-effect',
  { effect: id, targets: targets.optional(), lasts: duration.nullable().optional(), note: text.optional() },
  function* (args): Rule {
    const { world: before, rules } = yield* context()
    const found = yield* effect(args.effect)
    const audience = found.begins ? 'gm' : found.audience
    yield* titleFor(found, ' is changed')
    if (args.note !== undefined) yield* changeEffect(found.id, { note: args.note })
    if (args.targets) {
      if (found.tick || found.onEnd || found.onBegin)
        yield* refuse('fixed-target', `${found.label} cannot move to someone else.`)
      const affected = yield* creatures(args.targets)
      yield* changeEffect(found.id, { targets: affected.map(({ id }) => id) })
      yield* say(`Now on: ${affected.map(({ name }) => name).join(', ') || 'nobody'}`, { audience })
    }
    if (args.lasts !== undefined) {
      const seconds = args.lasts === null ? null : yield* rollDuration(args.lasts, null)
      yield* changeEffect(found.id, { ends: seconds === null ? null : momentAfter(before, seconds) })
      yield* emit(
        {
          type: 'overrode',
          who: null,
          text: `Time left set to ${seconds === null ? 'no limit' : durationText(seconds)}`,
        },
        audience,
      )
    }
    yield* rules.react(before)
    yield* runDue()
  },
)

const dismiss = command('end-effect', { effect: id }, function* (args): Rule {
  const { world: before, rules } = yield* context()
  const found = yield* effect(args.effect)
  yield* titleFor(found, ' is ended')
  yield* endEffect(found)
  yield* rules.react(before)
})

export const effectCommands = [addEffect, editEffect, dismiss] as const
