/** Words for what a creature is, so that a spell or a bonus can be limited to a kind of target or of attacker. */
import type { Tags } from '../core/basics/tags'
import type { Context, RuleSet } from '../core/engine/rule-set'
import type { Creature } from '../core/world/world'
import type { Delivery } from './delivery'

/** Its type, subtypes, alignment and size. */
function kindsOf({ game }: RuleSet, subject: Creature): Tags {
  return game.traits?.(subject) ?? []
}

/** With its conditions, and "same type" if it shares that with the source. */
export function traitsOf({ world, rules }: Context, subject: Creature, source?: Creature): Tags {
  const typeOf = (one: Creature): string =>
    (rules.game.creatureType?.(one) || 'humanoid').replace(/\s*\(.*/, '')
  return [
    ...kindsOf(rules, subject),
    ...rules.conditionsOf(world, subject),
    ...(source && typeOf(source) === typeOf(subject) ? ['same type'] : []),
  ]
}

/** What all that a creature does counts as: "by evil", "by undead". */
export function sourceTags({ world, rules }: Context, who: string | null): Tags {
  const source = world.creatures.find(({ id }) => id === who)
  return source ? kindsOf(rules, source).map((kind) => `by ${kind}`) : []
}

export function withSourceTags(present: Context, delivery: Delivery): Delivery {
  const more = delivery.kind === 'row' ? [] : sourceTags(present, delivery.who)
  return more.length === 0
    ? delivery
    : { ...delivery, tags: [...new Set([...(delivery.tags ?? []), ...more])] }
}
