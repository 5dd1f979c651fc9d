/** The GM calls for a save, in either rule set. */
import { z } from 'zod'
import { amount, damageTerms, rangeOf, termsText } from '../core/basics/amount'
import { damageType } from '../core/basics/damage-types'
import { tagOf, tags } from '../core/basics/tags'
import { name, sum, targets, who } from '../core/basics/values'
import { percent } from '../core/basics/words'
import { title, verdict } from '../core/engine/narrate'
import type { OddsSummary } from '../core/engine/odds-summary'
import { context, mark, outsideOdds, refuse, type Context, type Rule } from '../core/engine/rule'
import type { Condition } from '../core/engine/rule-set'
import { settled } from '../core/engine/settle'
import { forGm, inFull, phrase } from '../core/journal/phrase'
import type { Creature } from '../core/world/world'
import { creatures } from '../creatures/creatures'
import { namesOf, soleOf, theyDo } from '../creatures/names'
import { rollPieces } from '../dice/roll'
import { namedCondition, nearCondition } from '../effects/conditions'
import { dryRun } from '../odds/dry-run'
import { chanceOf, enumerate, NEGLIGIBLE } from '../odds/enumerate'
import { checkParts, checkText, setbackOf } from '../odds/forecast'
import { defencesOf } from '../resolver/defences'
import { deliver } from '../resolver/deliver'
import { flatDc, type Delivery } from '../resolver/delivery'
import { damageWords, withResults } from '../resolver/results'
import { deliveryOdds } from '../resolver/odds'
import { damageOutcomes, type Outcome, type SpellSave } from '../resolver/outcome'
import { duration, spanWords } from '../time/duration'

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
  /** What it is against: "fear", "poison", "spell". */
  tags: tags.default([]),
})
type SaveArgs = z.infer<typeof saveArgs> & { stat: SpellSave; advantage?: number }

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

/** Damage that a save halves is taken to fill an area. Without tags, what may bear on the save is named. */
function deliveryFor({ args, affected, condition }: CalledSave, damage: Outcome[]): Delivery {
  const { stat, dc, advantage, onSave, lasts, repeats } = args
  const half = args.amount !== undefined && onSave === 'half'
  const given = args.tags.length > 0 ? args.tags.map(tagOf) : ['untagged']
  return {
    kind: 'call',
    name: condition?.label ?? 'Save',
    who: null,
    targets: affected.map(({ id }) => id),
    tags: half && stat === 'ref' && !given.includes('targeted') ? [...given, 'area'] : given,
    save: stat,
    dc: flatDc(dc, 'set by the GM'),
    advantage,
    half,
    lasts: lasts === undefined ? lasts : spanWords(lasts),
    outcomes: [
      ...(args.amount === undefined ? [] : damage),
      ...(condition ? [{ kind: 'condition', condition: condition.value, repeatSave: repeats } as const] : []),
    ],
  }
}

function* resolve(called: CalledSave): Rule {
  const { args } = called
  const pieces = yield* rollPieces(
    args.amount ?? 0,
    { who: null, purpose: 'damage', label: 'Damage' },
    args.damageType,
  )
  const delivered = yield* deliver(deliveryFor(called, damageOutcomes(pieces)))
  const { results } = delivered
  const tone = results.some(({ fate }) => fate === 'fails') ? 'bad' : 'good'
  const [only, other] = results
  if (!only || other) return yield* verdict(withResults('', delivered), tone)
  const word = only.fate === 'unaffected' ? 'Unaffected' : only.fate === 'fails' ? 'Failed' : 'Passed'
  const whole = [word, damageWords(results)].filter(Boolean).join(', ')
  yield* verdict(only.target.kind === 'npc' ? forGm(whole, word) : whole, tone, only.target.id)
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
  const { amount = 0, damageType: type } = args
  const terms = damageTerms(amount, type)
  const usual = terms.map((term) => ({
    amount: Math.round(rangeOf(termsText([term])).mean),
    type: term.type,
  }))
  const damage = sum(usual)
  const delivery = { ...deliveryFor(called, damageOutcomes(usual)), seconds: null }
  const each = called.affected.map((target) => {
    function* alone(): Rule {
      const { results } = yield* deliver({ ...delivery, targets: [target.id] })
      if (results[0]?.fate === 'fails') yield* mark('failed')
      if (results[0]?.fate === 'unaffected') yield* mark('unaffected')
    }
    const odds = enumerate(start, () => settled(alone()))
    return { target, odds, fails: chanceOf(odds, 'failed'), setback: setbackOf(start, odds) }
  })
  const [first] = each
  const save = first?.odds.rolls[0]
  const alike = Map.groupBy(each, ({ odds, fails }) => {
    if (chanceOf(odds, 'unaffected') > 1 - NEGLIGIBLE) return 'unaffected'
    return odds.rolls[0] ? `${checkText(odds.rolls[0])}, fails ${percent(fails)}` : `fails ${percent(fails)}`
  })
  const fails = each.reduce((total, one) => total + one.fails, 0) / each.length
  const assumed =
    typeof args.amount === 'string' && args.amount.includes('d') ? `, if the damage comes to ${damage}` : ''
  const defended = called.affected.filter((target) => defencesOf(start, target).length > 0)
  const whole = deliveryFor({ ...called, affected: defended }, [{ kind: 'damage', amount: termsText(terms) }])
  const { targets: met, notes } = deliveryOdds(start, whole)
  const reduced = defended.flatMap(({ name }, place) => {
    const { note, damage: mean = null } = met[place] ?? {}
    return note ? `${name} is ${note}` : mean === null ? [] : `${name}: about ${Math.round(mean)} damage`
  })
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
    notes: [
      ...reduced,
      ...notes,
      ...each.flatMap(({ target, setback }) =>
        setback ? `${target.name}: ${percent(setback.chance)} ${setback.label}${assumed}` : [],
      ),
    ],
  }
}
