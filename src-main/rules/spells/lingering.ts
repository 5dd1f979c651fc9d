/** The part of a spell that stays: its effects on the targets, or a timer where the app applies none. */
import type { Rule } from '../core/engine/rule'
import { sum } from '../core/basics/values'
import { listed, nameKey } from '../core/basics/words'
import type { Effect, Modifier } from '../core/world/world'
import { beginEffect, type EffectPlan } from '../effects/effects'
import type { ConditionId } from '../core/world/vocabulary'
import { dcOf } from './defences'
import type { SpellCast } from './spell-cast'

/** Null seconds last until something ends them, which `until` may name. */
export interface Span {
  seconds: number | null
  until: string
}

/** What one target keeps of one outcome. */
export interface Kept extends Span {
  who: string
  conditions: ConditionId[]
  modifiers: Modifier[]
  repeatSave: boolean
  /** It may go into one effect with the other targets', since nobody escapes it alone. */
  shared: boolean
}

export function planOf(cast: SpellCast, { seconds, until }: Span): EffectPlan {
  const { spell, who, choice, note } = cast
  return {
    label: cast.label ?? spell.name,
    kind: 'spell',
    source: who,
    stacksAs: nameKey(spell.name),
    lasts: seconds,
    until,
    note: [choice, note, spell.outcomes.length > 0 ? spell.byHand : spell.summary]
      .flatMap((words) => (words ? words.replace(/[^.]$/, '$&.') : []))
      .join(' '),
  }
}

function merged(first: Kept, all: Kept[]): Kept {
  return {
    ...first,
    conditions: all.flatMap(({ conditions }) => conditions),
    modifiers: all.flatMap(({ modifiers }) => modifiers),
    shared: all.every(({ shared }) => shared),
  }
}

/** What ends together on a target is one effect, and targets who keep the very same share it. */
export function* beginKept(cast: SpellCast, kept: Kept[]): Rule<Effect[]> {
  const ending = Map.groupBy(kept, ({ who, seconds, until, repeatSave }) =>
    [who, seconds, until, repeatSave].join(),
  )
  const bundles = [...ending.values()].flatMap((all) => (all[0] ? merged(all[0], all) : []))
  const alike = Map.groupBy(bundles, (one) => JSON.stringify({ ...one, who: one.shared || one.who }))
  const effects: Effect[] = []
  for (const [first, ...rest] of alike.values()) {
    if (!first) continue
    const { who, conditions, modifiers, repeatSave } = first
    const plan = planOf(cast, first)
    const several = conditions.length > 0 && bundles.some((one) => one !== first && one.who === who)
    const { save } = cast.spell
    effects.push(
      yield* beginEffect({
        ...plan,
        label: several ? `${plan.label} (${listed(conditions)})` : plan.label,
        targets: [who, ...rest.map((one) => one.who)],
        conditions,
        modifiers,
        ...(repeatSave && save && { repeatSave: { stat: save, dc: sum(dcOf(cast)) } }),
      }),
    )
  }
  return effects
}
