/** The GM calls for a save, in either rule set. */
import { z } from 'zod'
import { among, inFull, phrase } from '../core/journal/phrase'
import { outsideOdds, context, mark, refuse, type Context, type Rule } from '../core/engine/rule'
import { settled } from '../core/engine/settle'
import { title, verdict } from '../core/engine/narrate'
import { name, targets, who } from '../core/basics/values'
import { percent } from '../core/basics/words'
import type { Creature } from '../core/world/world'
import { amount, rangeOf } from '../core/basics/dice'
import { rollAmount } from '../dice/roll'
import { namedCondition, nearCondition } from '../effects/conditions'
import type { Condition } from '../core/engine/rule-set'
import { inflict } from '../effects/inflict'
import { chanceOf, enumerate } from '../odds/enumerate'
import { checkParts, checkText, setbackOf } from '../odds/forecast'
import type { OddsSummary } from '../core/engine/odds-summary'
import { dryRun } from '../odds/dry-run'
import { creatures } from '../creatures/creatures'
import { damageType } from '../core/world/damage-types'
import { namesOf, soleOf, theyDo } from '../creatures/names'
import { duration, rollDuration } from '../time/duration'

/** A rule set adds `stat`, and whatever else its saves take. */
export const saveArgs = z.object({
  /** One more target. */
  who: who.optional(),
  targets: targets.default([]),
  dc: z.int().min(0).max(200),
  amount: amount.optional(),
  damageType: damageType.optional(),
  onSave: z.enum(['half', 'none']).default('half'),
  condition: name.optional(),
  lasts: duration.optional(),
  /** A new save on each of the victim's turns ends the condition. */
  repeats: z.boolean().default(false),
})
type SaveArgs = z.infer<typeof saveArgs> & { stat: string; advantage?: number }

interface CalledSave {
  args: SaveArgs
  affected: Creature[]
  condition: Condition | undefined
}

function* plan(args: SaveArgs): Rule<CalledSave> {
  const affected = yield* creatures([...(args.who ? [args.who] : []), ...args.targets])
  if (affected.length === 0) yield* refuse('nobody', 'Name whoever must save.')
  if (!args.condition) {
    if (args.lasts !== undefined || args.repeats)
      yield* refuse('bad-input', 'Name the condition that a failed save brings.')
    return { args, affected, condition: undefined }
  }
  const { conditions } = (yield* context()).rules
  const near = nearCondition(conditions, args.condition)
  const hint = near ? `Did you mean ${near.label}?` : 'Anything else goes on as an effect.'
  const condition =
    namedCondition(conditions, args.condition) ??
    (yield* refuse('bad-input', `“${args.condition}” is not a condition. ${hint}`))
  return { args, affected, condition }
}

function* rollSave({ args, condition }: CalledSave, target: Creature): Rule<boolean> {
  const { rules } = yield* context()
  const immune = condition !== undefined && rules.immunity?.(target, condition.value) !== undefined
  const options = { damaging: args.amount !== undefined || immune, advantage: args.advantage }
  const passed = yield* rules.savingThrow(
    target.id,
    args.stat,
    [{ label: 'set by the GM', amount: args.dc }],
    options,
  )
  yield* mark(passed ? 'passed' : 'failed')
  return passed
}

function* suffer(
  { args, condition }: CalledSave,
  who: string,
  passed: boolean,
  damage: number,
  lasts: number | null,
): Rule {
  const taken = !passed ? damage : args.onSave === 'half' ? Math.floor(damage / 2) : 0
  if (taken > 0) yield* (yield* context()).rules.damage(who, { amount: taken, type: args.damageType })
  if (passed || !condition) return
  const repeatSave = args.repeats ? { stat: args.stat, dc: args.dc } : undefined
  yield* inflict(who, {
    label: condition.label,
    conditions: [condition.value],
    lasts,
    ...(repeatSave && { repeatSave }),
  })
}

function* resolve(called: CalledSave): Rule {
  const { args, affected } = called
  const damage = yield* rollAmount(args.amount ?? 0, { who: null, purpose: 'damage', label: 'Damage' })
  const failed: Creature[] = []
  for (const target of affected) if (!(yield* rollSave(called, target))) failed.push(target)
  const lasts = args.lasts === undefined || failed.length === 0 ? null : yield* rollDuration(args.lasts, null)
  for (const target of affected) yield* suffer(called, target.id, !failed.includes(target), damage, lasts)
  const outcome = among(affected, (seen) => {
    const fell = seen.filter((one) => failed.includes(one))
    if (seen.length === 1) return fell.length > 0 ? 'Failed' : 'Passed'
    if (fell.length === 0 || fell.length === seen.length) return fell.length > 0 ? 'All fail' : 'All pass'
    return `${inFull(namesOf(fell))} ${fell.length > 1 ? 'fail' : 'fails'}`
  })
  yield* verdict(outcome, failed.length === 0 ? 'good' : 'bad', soleOf(affected))
}

export function* callForSave(args: SaveArgs): Rule {
  const called = yield* plan(args)
  const { label } = (yield* context()).rules.saves.find(({ value }) => value === args.stat) ?? {
    label: args.stat,
  }
  yield* title(phrase`${theyDo(called.affected, 'makes', 'make')} a ${label} save`, soleOf(called.affected))
  yield* outsideOdds('', resolve(called))
}

/** No target's roll bears on another's, so each is enumerated by itself. */
export function summariseSave(args: SaveArgs, _: unknown, start: Context): OddsSummary {
  const { result: called } = dryRun(start, plan(args))
  const damage = Math.round(rangeOf(args.amount ?? 0).mean)
  const each = called.affected.map((target) => {
    function* alone(): Rule {
      yield* suffer(called, target.id, yield* rollSave(called, target), damage, null)
    }
    const odds = enumerate(start, () => settled(alone()))
    return { target, odds, fails: chanceOf(odds, 'failed'), setback: setbackOf(start, odds) }
  })
  const [first] = each
  const save = first?.odds.rolls[0]
  const alike = Map.groupBy(
    each,
    ({ odds, fails }) => `${odds.rolls[0] && checkText(odds.rolls[0])}, fails ${percent(fails)}`,
  )
  const fails = each.reduce((total, one) => total + one.fails, 0) / each.length
  const assumed =
    typeof args.amount === 'string' && args.amount.includes('d') ? `, if the damage comes to ${damage}` : ''
  return {
    summary:
      each.length === 1 && save
        ? checkText(save)
        : `About ${Number((fails * each.length).toFixed(1))} of ${each.length} fail`,
    details:
      each.length === 1 && save
        ? [checkParts(save)]
        : [...alike].map(
            ([words, group]) => `${inFull(namesOf(group.map(({ target }) => target)))} · ${words}`,
          ),
    bars: [
      { label: 'passes', chance: 1 - fails, tone: 'good' },
      { label: 'fails', chance: fails, tone: 'bad' },
    ],
    notes: each.flatMap(({ target, setback }) =>
      setback ? `${target.name}: ${percent(setback.chance)} ${setback.label}${assumed}` : [],
    ),
  }
}
