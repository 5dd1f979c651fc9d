/** What a delivery, one of its outcomes and one piece of its damage each count as. */
import { termsOf } from '../core/basics/amount'
import { damageType, isWeapon, weaponType, type Piece } from '../core/basics/damage-types'
import type { Tags } from '../core/basics/tags'
import type { RuleSet } from '../core/engine/rule-set'
import type { Delivery } from './delivery'
import type { Outcome } from './outcome'

const MENTAL = ['fear', 'charm', 'compulsion', 'morale', 'pattern', 'phantasm']

/** An energy among a spell's descriptors speaks of its damage, and not of all that it does. */
const OF_DAMAGE: Tags = damageType.options.filter((type) => type !== 'force')
const WEAPON_KINDS: Tags = weaponType.options

export function tagsOf({
  kind,
  tags = [],
  save,
  later,
  willing,
  attack,
  resistance,
  only = [],
  outcomes,
  again,
}: Delivery): Tags {
  const rolled = save && !later && !willing
  return [
    kind,
    ...tags.filter((tag) => !OF_DAMAGE.includes(tag)),
    ...(tags.some((tag) => MENTAL.includes(tag)) ? ['mind-affecting'] : []),
    ...(tags.includes('sonic') ? ['sound'] : []),
    ...(rolled ? ['save', `${save} save`] : []),
    ...(attack ? [attack, 'attack roll'] : []),
    ...(attack === 'ray' ? ['ranged'] : []),
    ...(resistance ? ['allows spell resistance'] : []),
    ...(again ? ['again'] : []),
    ...(outcomes.some((one) => one.kind === 'damage') ? [] : ['no damage']),
    ...[...only, ...outcomes.flatMap((one) => one.only ?? [])].map((type) => `for ${type}`),
  ]
}

/** A spell's or a supernatural ability's slashing or crushing is no weapon damage, so damage reduction lets it by. */
export function pieceTags(
  delivery: Delivery,
  one: Outcome,
  { type, nonlethal }: Omit<Piece, 'amount'>,
): Tags {
  const weapon = type !== undefined && isWeapon(type)
  return [
    ...tagsOf(delivery),
    ...(one.countsAs ?? []),
    'damage',
    ...(type && type !== 'weapon' ? [type] : []),
    ...(weapon ? (delivery.tags ?? []).filter((tag) => WEAPON_KINDS.includes(tag)) : []),
    ...(weapon && delivery.kind !== 'spell' && !delivery.tags?.includes('supernatural')
      ? ['weapon damage']
      : []),
    ...(nonlethal ? ['nonlethal damage'] : []),
  ]
}

/** One list for each part of the outcome that a creature could be immune to. */
export function outcomeTags(rules: RuleSet, delivery: Delivery, one: Outcome): Tags[] {
  if (one.kind === 'damage')
    return termsOf(one.amount, delivery.scale).map(({ type = one.type }) =>
      pieceTags(delivery, one, { ...one, type }),
    )
  const own = [...tagsOf(delivery), ...(one.countsAs ?? [])]
  if (one.kind === 'condition')
    own.push(one.condition, ...(rules.conditions.find(({ value }) => value === one.condition)?.tags ?? []))
  if (one.kind === 'ongoing-damage' && one.type) own.push(one.type)
  if (one.kind === 'bleed') own.push('bleed')
  if (one.kind === 'ability-damage') {
    const harm = one.drain ? 'ability drain' : 'ability damage'
    own.push(harm, ...(['str', 'dex', 'con'].includes(one.ability) ? [`physical ${harm}`] : []))
  }
  return [own]
}

/** All that a save against it is made against. */
export function allTags(rules: RuleSet, delivery: Delivery, outcomes: readonly Outcome[]): Tags {
  const parts = outcomes.flatMap((one) => outcomeTags(rules, delivery, one))
  return [...new Set([...tagsOf(delivery), ...(delivery.tags ?? []), ...parts.flat()])]
}
