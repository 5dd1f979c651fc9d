/** The outcomes that stay on their targets, as effects. */
import { quantityOf } from '../core/basics/amount'
import { LIMITS } from '../core/basics/limits'
import { clamp, sum } from '../core/basics/values'
import { listed, nameKey } from '../core/basics/words'
import { context } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Defence } from '../core/world/defence'
import type { Effect, Ending, Modifier } from '../core/world/world'
import { beginEffect, type EffectPlan } from '../effects/effects'
import { TEMP_HP } from '../party/wounds'
import { alterations } from '../core/basics/alterations'
import { amountOf, rollAltered, spanOf, stretched, type Resolving, type Span } from './amounts'
import { flatDc, type Delivery } from './delivery'
import { defenceOf, reminderOf, sizeChangeOf, weaponChangeOf } from './granted'
import type { Lasting } from './outcome'
import type { Reach } from './reach'
import { dcFor } from './rolls'
import type { Recur } from './triggers'

type Substance = Pick<Effect, 'conditions' | 'modifiers' | 'count' | 'weapons'> & { defences: Defence[] }

/** What one target keeps of one outcome. */
export interface Kept extends Span, Substance {
  who: string
  endsOn?: Ending[]
  tick?: EffectPlan['tick']
  within?: Effect['within']
  /** It stays when the spell is gone, as a fall does. */
  mundane?: boolean
  /** It may go into one effect with the other targets', since nobody escapes it alone. */
  shared: boolean
}

/** What a spell does in an instant is past dispelling, however long it is felt. */
function originOf(delivery: Delivery, magical: boolean): Effect['origin'] {
  const { kind, tags = [], dc, scale, lasts } = delivery
  const dispellable = magical && kind === 'spell' && lasts !== 'instant' && scale
  return {
    tags: tags.filter((tag) => !tag.startsWith('by ')),
    ...(dc?.length && { dc: sum(dc) }),
    ...(dispellable && { casterLevel: scale.level }),
  }
}

export function planOf(
  delivery: Delivery,
  { seconds, until, mundane }: Span & Pick<Kept, 'mundane'>,
): EffectPlan {
  const { kind, name, label, who, note, tags } = delivery
  return {
    label: label ?? name,
    kind: kind === 'spell' ? 'spell' : 'condition',
    source: who,
    stacksAs: nameKey(name),
    lasts: seconds,
    until,
    note,
    ...(tags?.length && { origin: originOf(delivery, !mundane) }),
  }
}

/** A tick that delivers this again. `cure` is the number of saves running that ends its effect. */
export function recurring(
  delivery: Delivery,
  {
    cure,
    tries,
    escape,
    ...pace
  }: Omit<NonNullable<EffectPlan['tick']>, 'trigger' | 'lethal'> &
    Pick<Recur, 'cure' | 'tries' | 'escape'> = {},
): NonNullable<EffectPlan['tick']> {
  const lethal = delivery.outcomes.some((one) => one.kind === 'damage' || one.kind === 'ability-damage')
  return {
    ...pace,
    lethal,
    trigger: {
      type: 'recur',
      delivery: { ...delivery, again: true },
      ...(cure && { cure }),
      ...(tries && { tries }),
      ...(escape && { escape }),
    },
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
export function* substanceOf(
  resolving: Resolving,
  one: Lasting,
  share: number,
  who?: string,
): Rule<Partial<Substance>> {
  const { halved } = resolving.delivery
  const { rules } = yield* context()
  const sized = (modifiers: Modifier[]): Partial<Substance> => ({
    modifiers: modifiers.filter(({ amount }) => amount !== 0),
  })
  if (one.kind === 'reminder') return { defences: reminderOf(resolving.delivery, one) }
  if (one.kind === 'defence') return yield* defenceOf(resolving, one)
  if (one.kind === 'size') return who ? yield* sizeChangeOf(resolving.delivery, one, who) : {}
  if (one.kind === 'weapon') return yield* weaponChangeOf(resolving.delivery, one, who)
  if (one.kind === 'condition') {
    const conditions = rules.conditions.map(({ value }) => value).filter((id) => id === one.condition)
    const bonuses = halved && conditions[0] && rules.game.bonusesOf?.(conditions[0])
    if (one.times !== undefined) {
      const times = sum(yield* rollAltered(resolving.delivery, one.times, 'condition times', 'How many'))
      return {
        conditions: conditions.flatMap((id) =>
          Array.from({ length: clamp(times, 0, LIMITS.diceCount) }, () => id),
        ),
      }
    }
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

/** A new save each turn, or a check to break free. */
function* wayOut(delivery: Delivery, one: Lasting, reach: Reach): Rule<Kept['tick']> {
  const { save, scale } = delivery
  const { repeatSave, freeSave, tries, escape, escapeDc } = one
  const { conditions, game } = (yield* context()).rules
  const own = landedOn(reach.target.id, delivery)
  const dc = dcFor(delivery, reach)
  if (escape && game.escapes) {
    const held = escapeDc === undefined ? dc : flatDc(quantityOf(escapeDc, scale))
    return recurring({ ...own, dc: held }, { cure: 1, waits: true, escape })
  }
  if (!repeatSave || !save) return undefined
  const named = one.kind === 'condition' ? conditions.find(({ value }) => value === one.condition) : undefined
  const tags = [...(delivery.tags ?? []), ...(named?.tags ?? [])]
  return recurring(
    { ...own, tags, save, dc },
    { cure: 1, waits: !freeSave, ...(freeSave && { atEnd: true }), tries },
  )
}

/** Half of a condition is half of its time. `earlier` is what the targets keep already. */
export function* keep(
  resolving: Resolving,
  one: Lasting,
  reach: Reach,
  share: number,
  earlier: Kept[],
): Rule<Kept[]> {
  const { target, willing } = reach
  const { fromZone: zone } = resolving.delivery
  const who = target.id
  const substance = yield* substanceOf(resolving, one, share, who)
  const within = zone && !one.lasts ? { zone, ...(one.lingers && { lingers: one.lingers }) } : undefined
  const { seconds, until } = within ? { seconds: null, until: '' } : yield* spanOf(resolving, one.lasts)
  const own = seconds && stretched(seconds, one.kind === 'condition' ? share : 1)
  if (own === 0 || substance.count?.left === 0) return []
  const after = one.longer ? earlier.findLast((kept) => kept.who === who)?.seconds : 0
  const tick = willing ? undefined : yield* wayOut(resolving.delivery, one, reach)
  const shared = (willing || one.kind !== 'condition') && !substance.count && !tick && !within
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
      within,
      mundane: one.lasts === 'until ended',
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
    weapons: all.flatMap(({ weapons = [] }) => weapons),
    shared: all.every(({ shared }) => shared),
  }
}

/** What ends together on a target is one effect, and targets who keep the very same share it. */
export function* beginKept(delivery: Delivery, kept: Kept[], given?: Partial<EffectPlan>): Rule<Effect[]> {
  const ending = Map.groupBy(kept, ({ who, seconds, until, tick, endsOn, count, within }) =>
    [who, seconds, until, tick?.waits, endsOn, count?.of, within && [within.zone, within.lingers]].join('|'),
  )
  const bundles = [...ending.values()].flatMap((all) => (all[0] ? merged(all[0], all) : []))
  const alike = Map.groupBy(bundles, (one) => JSON.stringify({ ...one, who: one.shared || one.who }))
  const effects: Effect[] = []
  for (const [first, ...rest] of alike.values()) {
    if (!first) continue
    const { who, conditions, modifiers, defences, count, endsOn, tick, weapons = [], within } = first
    const plan = planOf(delivery, first)
    const several =
      conditions.length > 0 &&
      (delivery.fromZone !== undefined || bundles.some((one) => one !== first && one.who === who))
    effects.push(
      yield* beginEffect({
        ...plan,
        label: several
          ? `${delivery.fromZone ? delivery.name : plan.label} (${listed([...new Set(conditions)])})`
          : plan.label,
        targets: [who, ...rest.map((one) => one.who)],
        conditions,
        modifiers,
        tick,
        ...(defences.length > 0 && { defences }),
        ...(count && { count }),
        ...(endsOn && { endsOn }),
        ...(weapons.length > 0 && { weapons }),
        ...(within && { within }),
        ...given,
      }),
    )
  }
  return effects
}
