/** One outcome of a spell, on one target. */
import { context, type Rule } from '../core/engine/rule'
import type { Effect, Modifier } from '../core/world/world'
import { liftConditions } from '../effects/lift'
import { TEMP_HP } from '../party/wounds'
import { rollOutcome, rollSpan, stretched, type WithAmount } from './amounts'
import type { BaseGame } from './base-game'
import type { Kept, Span } from './lingering'
import type { Outcome } from './outcome'
import { repeatDamage } from './repeated-damage'
import type { SpellCast } from './spell-cast'

/** A spell while it is taking hold. */
export interface Resolving {
  game: BaseGame
  cast: SpellCast
  /** Each is rolled once, for all the targets. */
  amounts: Map<Outcome, number>
  spans: Map<string, Span>
  kept: Kept[]
  effects: Effect[]
}

export type Lasting = Extract<Outcome, { kind: 'condition' | 'modifier' | 'temp-hp' }>

export function isLasting(one: Outcome): one is Lasting {
  return one.kind === 'condition' || one.kind === 'modifier' || one.kind === 'temp-hp'
}

export function* amountOf({ cast, amounts }: Resolving, one: WithAmount): Rule<number> {
  const amount = amounts.get(one) ?? (yield* rollOutcome(cast, one))
  amounts.set(one, amount)
  return amount
}

const UNTIL: Record<string, string | undefined> = {
  permanent: 'for good',
  concentration: 'while the caster concentrates',
}

/** Without `words`, the spell's own duration. */
export function* spanOf({ cast, spans }: Resolving, words?: string): Rule<Span> {
  if (words === undefined && cast.seconds !== undefined)
    return { seconds: cast.seconds && stretched(cast.seconds, cast.stretch), until: '' }
  const key = words ?? cast.spell.duration
  const span = spans.get(key) ?? { seconds: yield* rollSpan(cast, key), until: UNTIL[key] ?? '' }
  spans.set(key, span)
  return span
}

type Substance = Pick<Kept, 'conditions' | 'modifiers'>

/** Conditions and stats that the rule set lacks are left out. */
function* substanceOf(resolving: Resolving, one: Lasting, share: number): Rule<Substance> {
  const { game, cast } = resolving
  const { rules } = yield* context()
  const sized = (modifiers: Modifier[]): Substance => ({
    conditions: [],
    modifiers: modifiers.filter(({ amount }) => amount !== 0),
  })
  if (one.kind === 'condition') {
    const conditions = rules.conditions.map(({ value }) => value).filter((id) => id === one.condition)
    const bonuses = cast.halved && conditions[0] && game.bonusesOf?.(conditions[0])
    return bonuses
      ? sized(bonuses.map((bonus) => ({ ...bonus, amount: Math.trunc(bonus.amount / 2) })))
      : { conditions, modifiers: [] }
  }
  const points = Math.trunc((yield* amountOf(resolving, one)) * share)
  if (one.kind === 'temp-hp') return sized([{ stat: TEMP_HP, amount: points }])
  const stats = one.stats.flatMap((id) => rules.stats.find(({ value }) => value === id)?.value ?? [])
  const amount = one.penalty ? -points : points
  return sized(stats.map((stat) => ({ stat, amount, ...(one.type && { type: one.type }) })))
}

/** Half of a condition is half of its time. */
function* keep(resolving: Resolving, one: Lasting, { who, share, willing }: Portion): Rule {
  const substance = yield* substanceOf(resolving, one, share)
  const { seconds, until } = yield* spanOf(resolving, one.lasts)
  const earlier = one.longer ? resolving.kept.findLast((kept) => kept.who === who)?.seconds : 0
  const own = seconds && stretched(seconds, one.kind === 'condition' ? share : 1)
  if (own === 0) return
  resolving.kept.push({
    who,
    ...substance,
    seconds: own && own + (earlier ?? 0),
    until,
    repeatSave: one.kind === 'condition' && one.repeatSave === true && !willing,
    shared: willing || one.kind !== 'condition',
  })
}

export interface Portion {
  who: string
  /** 1, or a half. */
  share: number
  willing: boolean
  /** For damage that is this target's own: how many times over its dice are rolled. */
  times?: number
}

export function* applyOutcome(resolving: Resolving, one: Outcome, portion: Portion): Rule {
  const { game, cast } = resolving
  const { who, share, times } = portion
  const { rules } = yield* context()
  if (one.kind === 'ends-conditions') return yield* liftConditions(who, one.conditions, cast.spell.name)
  if (one.kind === 'condition' && one.condition === 'dead' && game.kill)
    return yield* game.kill(who, cast.spell.name)
  if (isLasting(one)) return yield* keep(resolving, one, portion)
  const rolled = times ? yield* rollOutcome(cast, one, times) : yield* amountOf(resolving, one)
  const amount = Math.max(0, Math.floor(rolled * share))
  if (one.kind === 'healing') return yield* rules.heal(who, amount, true)
  if (one.kind === 'ability-damage') return yield* game.damageAbility?.(who, one, amount) ?? []
  yield* rules.damage(who, { amount, type: one.type, nonlethal: one.nonlethal })
  if (share === 1) resolving.effects.push(...(yield* repeatDamage(cast, one, who)))
}
