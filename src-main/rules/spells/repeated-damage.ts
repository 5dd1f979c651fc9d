/** Damage that comes again each round, as acid arrow's does. */
import { context, type Rule } from '../core/engine/rule'
import type { TriggerRule } from '../core/engine/rule-set'
import type { SharedTrigger } from '../resolver/triggers'
import type { Effect } from '../core/world/world'
import { beginEffect } from '../effects/effects'
import { ROUND } from '../time/duration'
import { altered, alterations } from '../resolver/alterations'
import { diceOf, rollAltered, rollSpan } from './amounts'
import type { Outcome } from './outcome'
import type { SpellCast } from './spell-cast'

export function* repeatDamage(
  cast: SpellCast,
  { amount, type, nonlethal, repeats }: Extract<Outcome, { kind: 'damage' }>,
  who: string,
): Rule<Effect[]> {
  const times = Math.floor(((repeats && (yield* rollSpan(cast, repeats))) || 0) / ROUND)
  if (times === 0) return []
  const trigger = {
    type: 'spell-damage',
    who,
    dice: diceOf(cast, amount),
    ...(type && { damageType: type }),
    ...(nonlethal && { nonlethal }),
    ...alterations.parse(cast),
  } as const
  const label = cast.label ?? cast.spell.name
  const tick = { trigger, lethal: true, times }
  return [yield* beginEffect({ label, kind: 'spell', source: cast.who, targets: [who], tick })]
}

export const spellDamage: TriggerRule<Extract<SharedTrigger, { type: 'spell-damage' }>> = {
  *run(tick): Rule {
    const amount = yield* rollAltered(tick, tick.dice, 'spell damage', 'Damage')
    const blow = { amount, type: tick.damageType, nonlethal: tick.nonlethal }
    yield* (yield* context()).rules.damage(tick.who, blow)
  },
  /** Rule sets differ on where death lies, so this is whether it could drop a player's character. */
  fatal(tick, { creatures }) {
    const most = altered(tick, tick.dice, tick.dice.count * tick.dice.sides + tick.dice.bonus)
    const victim = creatures.find(({ id }) => id === tick.who)
    return victim?.kind === 'pc' && victim.wounds + most > (victim.maxHp ?? Infinity)
  },
}
