/** The outcomes that stay on their targets, as effects. */
import { quantityOf, type Amount } from '../core/basics/amount'
import { sum } from '../core/basics/values'
import { listed, nameKey } from '../core/basics/words'
import { context } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Defence } from '../core/world/defence'
import type { Effect, Ending, Modifier } from '../core/world/world'
import { beginEffect, type EffectPlan } from '../effects/effects'
import { TEMP_HP } from '../party/wounds'
import { alterations } from './alterations'
import { amountOf, spanOf, stretched, type Resolving, type Span } from './amounts'
import type { Delivery } from './delivery'
import type { Lasting } from './outcome'
import type { Reach } from './reach'

type Substance = Pick<Effect, 'conditions' | 'modifiers' | 'count'> & { defences: Defence[] }

/** What one target keeps of one outcome. */
export interface Kept extends Span, Substance {
  who: string
  endsOn?: Ending[]
  tick?: EffectPlan['tick']
  /** It may go into one effect with the other targets', since nobody escapes it alone. */
  shared: boolean
}

export function planOf({ kind, name, label, who, note }: Delivery, { seconds, until }: Span): EffectPlan {
  return {
    label: label ?? name,
    kind: kind === 'spell' ? 'spell' : 'condition',
    source: who,
    stacksAs: nameKey(name),
    lasts: seconds,
    until,
    note,
  }
}

/** A tick that delivers this again. `cure` is the number of saves running that ends its effect. */
export function recurring(
  delivery: Delivery,
  { cure, ...pace }: Omit<NonNullable<EffectPlan['tick']>, 'trigger' | 'lethal'> & { cure?: number } = {},
): NonNullable<EffectPlan['tick']> {
  const lethal = delivery.outcomes.some((one) => one.kind === 'damage' || one.kind === 'ability-damage')
  return {
    ...pace,
    lethal,
    trigger: { type: 'recur', delivery: { ...delivery, again: true }, ...(cure && { cure }) },
  }
}

/** What is left of a delivery once it has found its target. */
export function landedOn(who: string, delivery: Delivery): Delivery {
  const { kind, name, tags, scale, who: source } = delivery
  return {
    kind,
    name,
    who: source,
    targets: [who],
    outcomes: [],
    ...(tags && { tags }),
    ...(scale && { scale }),
    ...alterations.parse(delivery),
  }
}

/** Conditions and stats that the rule set lacks are left out. */
function* substanceOf(resolving: Resolving, one: Lasting, share: number): Rule<Partial<Substance>> {
  const { scale, halved } = resolving.delivery
  const { rules } = yield* context()
  const sized = (modifiers: Modifier[]): Partial<Substance> => ({
    modifiers: modifiers.filter(({ amount }) => amount !== 0),
  })
  if (one.kind === 'reminder') return {}
  if (one.kind === 'defence') {
    const { defence: kind, against, unless, points, pool } = one
    const figure = (value: Amount): number => Math.trunc(quantityOf(value, scale) / (halved ? 2 : 1))
    const label = kind === 'unapplied' && (resolving.delivery.note || resolving.delivery.name)
    return {
      defences: [
        {
          kind,
          against,
          ...(unless && { unless }),
          ...(points !== undefined && { amount: figure(points) }),
          ...(label && { label }),
        },
      ],
      ...(pool !== undefined && { count: { left: figure(pool), of: figure(pool) } }),
    }
  }
  if (one.kind === 'condition') {
    const conditions = rules.conditions.map(({ value }) => value).filter((id) => id === one.condition)
    const bonuses = halved && conditions[0] && rules.game.bonusesOf?.(conditions[0])
    return bonuses
      ? sized(bonuses.map((bonus) => ({ ...bonus, amount: Math.trunc(bonus.amount / 2) })))
      : { conditions }
  }
  const points = Math.trunc(sum(yield* amountOf(resolving, one)) * share)
  if (one.kind === 'temp-hp') return sized([{ stat: TEMP_HP, amount: points }])
  const { type, against, penalty } = one
  const stats = one.stats.flatMap((id) => rules.stats.find(({ value }) => value === id)?.value ?? [])
  return sized(
    stats.map((stat) => ({
      stat,
      amount: penalty ? -points : points,
      ...(type && { type }),
      ...(against && { against }),
    })),
  )
}

function* repeatSave(delivery: Delivery, one: Lasting, who: string): Rule<Kept['tick']> {
  const { save, dc } = delivery
  if (one.kind !== 'condition' || !one.repeatSave || !save) return undefined
  const { conditions } = (yield* context()).rules
  const tags = [
    ...(delivery.tags ?? []),
    ...(conditions.find(({ value }) => value === one.condition)?.tags ?? []),
  ]
  return recurring({ ...landedOn(who, delivery), tags, save, dc }, { cure: 1, waits: !one.freeSave })
}

/** Half of a condition is half of its time. `earlier` is what the targets keep already. */
export function* keep(
  resolving: Resolving,
  one: Lasting,
  { target, willing }: Pick<Reach, 'target' | 'willing'>,
  share: number,
  earlier: Kept[],
): Rule<Kept[]> {
  const who = target.id
  const substance = yield* substanceOf(resolving, one, share)
  const { seconds, until } = yield* spanOf(resolving, one.lasts)
  const own = seconds && stretched(seconds, one.kind === 'condition' ? share : 1)
  if (own === 0) return []
  const after = one.longer ? earlier.findLast((kept) => kept.who === who)?.seconds : 0
  const tick = willing ? undefined : yield* repeatSave(resolving.delivery, one, who)
  const shared = (willing || one.kind !== 'condition') && !substance.count
  const blank = { conditions: [], modifiers: [], defences: [] }
  return [
    {
      who,
      ...blank,
      ...substance,
      seconds: own && own + (after ?? 0),
      until,
      endsOn: one.endsOn,
      tick,
      shared,
    },
  ]
}

function merged(first: Kept, all: Kept[]): Kept {
  return {
    ...first,
    conditions: all.flatMap(({ conditions }) => conditions),
    modifiers: all.flatMap(({ modifiers }) => modifiers),
    defences: all.flatMap(({ defences }) => defences),
    shared: all.every(({ shared }) => shared),
  }
}

/** What ends together on a target is one effect, and targets who keep the very same share it. */
export function* beginKept(delivery: Delivery, kept: Kept[], given?: Partial<EffectPlan>): Rule<Effect[]> {
  const ending = Map.groupBy(kept, ({ who, seconds, until, tick, endsOn, count }) =>
    [who, seconds, until, tick?.waits, endsOn, count?.of].join('|'),
  )
  const bundles = [...ending.values()].flatMap((all) => (all[0] ? merged(all[0], all) : []))
  const alike = Map.groupBy(bundles, (one) => JSON.stringify({ ...one, who: one.shared || one.who }))
  const effects: Effect[] = []
  for (const [first, ...rest] of alike.values()) {
    if (!first) continue
    const { who, conditions, modifiers, defences, count, endsOn, tick } = first
    const plan = planOf(delivery, first)
    const several = conditions.length > 0 && bundles.some((one) => one !== first && one.who === who)
    effects.push(
      yield* beginEffect({
        ...plan,
        label: several ? `${plan.label} (${listed(conditions)})` : plan.label,
        targets: [who, ...rest.map((one) => one.who)],
        conditions,
        modifiers,
        tick,
        ...(defences.length > 0 && { defences }),
        ...(count && { count }),
        ...(endsOn && { endsOn }),
        ...given,
      }),
    )
  }
  return effects
}
