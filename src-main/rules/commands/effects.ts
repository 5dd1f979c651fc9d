import { z } from 'zod'
import { tags } from '../core/basics/tags'
import { id, name, targets, text, who, whole } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import { command } from '../core/engine/command'
import { say, title } from '../core/engine/narrate'
import { context, emit, now, refuse, type Rule } from '../core/engine/rule'
import { among, phrase } from '../core/journal/phrase'
import { bonusType } from '../core/world/bonus-types'
import { effectKind, type Effect, type Modifier } from '../core/world/world'
import { creature, creatures } from '../creatures/creatures'
import { namedCondition, nearCondition } from '../effects/conditions'
import { beginEffect, changeEffect, effectName, endEffect, type EffectPlan } from '../effects/effects'
import { runDue } from '../effects/timers'
import { moveMembers } from '../effects/zones'
import { slotOf } from '../encounter/fights'
import { dryRun } from '../odds/dry-run'
import { defencesOf, immunityTo } from '../resolver/defences'
import { deliveryOdds } from '../resolver/odds'
import { deliveryFrom } from '../resolver/recurring'
import { deliveryWords } from '../spells/spell-odds'
import { duration, durationText, rollDuration, ROUND } from '../time/duration'
import { momentAfter, runningFight } from '../time/moment'

/** By id, or by label where only one has it. */
export function* effect(ref: string): Rule<Effect> {
  const [found, other] = (yield* now()).effects.filter((one) => one.id === ref || sameName(one.label, ref))
  if (!found) return yield* refuse('no-effect', `No effect "${ref}" is running.`)
  if (other) return yield* refuse('ambiguous', `More than one effect is called "${ref}". Use its id.`)
  return found
}

function* titleFor(about: Effect, words: string): Rule {
  const subject = about.targets.length === 1 ? about.targets[0] : null
  yield* title(phrase`${effectName(yield* now(), about)}${words}`, subject)
}

const modifiers = z
  .array(z.strictObject({ stat: id, amount: whole, type: bonusType.optional(), against: tags.optional() }))
  .max(20)

function* checkStats(given: z.infer<typeof modifiers>): Rule<Modifier[]> {
  const { stats } = (yield* context()).rules
  const checked: Modifier[] = []
  for (const modifier of given) {
    const stat =
      stats.find(({ value }) => value === modifier.stat)?.value ??
      (yield* refuse(
        'bad-input',
        `"${modifier.stat}" is not one of: ${stats.map(({ value }) => value).join(', ')}.`,
      ))
    checked.push({ ...modifier, stat })
  }
  return checked
}

const untilTurn = z.strictObject({ who, at: z.enum(['start', 'end']).default('start') })

/** Outside a fight, a creature's next turn is a round away. */
function* nextTurnOf({ who, at }: z.infer<typeof untilTurn>): Rule<Pick<EffectPlan, 'lasts' | 'until'>> {
  const subject = yield* creature(who)
  const world = yield* now()
  const fight = runningFight(world)
  const until = phrase`until the ${at} of ${subject}’s next turn`
  if (!fight) return { until, lasts: momentAfter(world, ROUND) }
  const slot = yield* slotOf(fight, subject)
  const seconds = world.clock + (slot.reached < fight.round ? 0 : ROUND)
  return { until, lasts: { seconds, slot: slot.id, ...(at === 'end' && { after: true }) } }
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
    until: untilTurn.optional(),
    onset: duration.optional(),
    note: text.default(''),
    modifiers: modifiers.default([]),
    private: z.boolean().default(false),
  },
  function* (args): Rule {
    if (args.until && (args.lasts ?? args.onset) !== undefined)
      yield* refuse('bad-input', 'An effect that lasts until a turn takes neither a duration nor an onset.')
    const affected = (yield* creatures(args.targets)).map(({ id }) => id)
    const source = args.source && (yield* creature(args.source)).id
    const condition = namedCondition((yield* context()).rules.conditions, args.label)
    const levelOf = source ?? affected[0]
    const plan: EffectPlan = {
      label: condition?.label ?? args.label,
      kind: args.kind ?? (condition ? 'condition' : affected.length > 0 ? 'spell' : 'note'),
      source,
      note: args.note,
      conditions: condition ? [condition.value] : [],
      modifiers: yield* checkStats(args.modifiers),
      audience: args.private ? 'gm' : 'all',
      onset: yield* rollDuration(args.onset ?? 0, null, levelOf),
      lasts: args.lasts === undefined ? null : yield* rollDuration(args.lasts, null, levelOf),
      ...(args.until && (yield* nextTurnOf(args.until))),
    }
    // Each creature shakes off a condition by itself; anything else is one effect on them all.
    const groups = condition && affected.length > 0 ? affected.map((one) => [one]) : [affected]
    let begun: Effect | undefined
    for (const group of groups) begun = yield* beginEffect({ ...plan, targets: group })
    const present = yield* context()
    for (const target of condition ? yield* creatures(affected) : []) {
      const immunity = condition && immunityTo(defencesOf(present, target), condition.tags)
      if (immunity)
        yield* say(`${target.name} is immune to ${immunity}, and has it only on your word`, {
          who: target.id,
          tone: 'warn',
        })
    }
    if (begun) yield* titleFor({ ...begun, targets: affected }, '')
    yield* runDue()
  },
  ({ label }, _, { rules }) => {
    const near = nearCondition(rules.conditions, label)
    return {
      showCertain: true,
      ...(near && { offer: { label: `Make it ${near.label}`, change: { label: near.label } } }),
    }
  },
)

const editEffect = command(
  'edit-effect',
  {
    effect: id,
    targets: targets.optional(),
    lasts: duration.nullable().optional(),
    label: name.optional(),
    note: text.optional(),
    modifiers: modifiers.optional(),
    private: z.boolean().optional(),
  },
  function* (args): Rule {
    const { id } = yield* effect(args.effect)
    if (args.private !== undefined) yield* changeEffect(id, { audience: args.private ? 'gm' : 'all' })
    const found = yield* effect(id)
    if (found.kind === 'zone' && args.targets) yield* title(phrase`Who is in ${found}`)
    else yield* titleFor(found, ' is changed')
    if (args.label) yield* changeEffect(id, { label: args.label })
    if (args.note !== undefined) yield* changeEffect(id, { note: args.note })
    if (args.modifiers) yield* changeEffect(id, { modifiers: yield* checkStats(args.modifiers) })
    if (args.targets) {
      if (
        (found.tick && found.tick.trigger.type !== 'recur') ||
        found.data?.kind === 'bleed' ||
        found.act ||
        found.onEnd ||
        found.onBegin
      )
        yield* refuse('fixed-target', `${found.label} cannot move to someone else.`)
      const affected = yield* creatures(args.targets)
      yield* say(
        among(
          affected,
          (seen) =>
            `${found.kind === 'zone' ? 'Inside' : 'Now on'}: ${seen.map(({ name }) => name).join(', ') || 'nobody'}`,
        ),
      )
      yield* moveMembers(
        found,
        affected.map(({ id }) => id),
      )
    }
    if (args.lasts !== undefined) {
      const levelOf = found.source ?? found.targets[0]
      const seconds = args.lasts === null ? null : yield* rollDuration(args.lasts, null, levelOf)
      yield* changeEffect(id, { ends: seconds === null ? null : momentAfter(yield* now(), seconds) })
      const left = seconds === null ? 'no limit' : durationText(seconds)
      yield* emit({ type: 'overrode', who: null, text: `Time left set to ${left}` })
    }
    yield* runDue()
  },
  (args, _, start) => {
    const zone = dryRun(start, effect(args.effect)).result
    const members = dryRun(start, creatures(args.targets ?? [])).result
    const entering = members.map(({ id }) => id).filter((id) => !zone.targets.includes(id))
    if (zone.onEnter?.type !== 'recur' || entering.length === 0) return { showCertain: true }
    const delivery = deliveryFrom(zone, zone.onEnter.delivery, entering)
    return { summary: `On entering: ${deliveryWords(start, delivery)}`, ...deliveryOdds(start, delivery) }
  },
)

const dismiss = command('end-effect', { effect: id }, function* (args): Rule {
  const found = yield* effect(args.effect)
  yield* titleFor(found, ' is ended')
  yield* endEffect(found)
})

export const effectCommands = [addEffect, editEffect, dismiss] as const
