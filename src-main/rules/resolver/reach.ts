/** Whom a delivery can affect, before any die is rolled against them. */
import { quantityOf, type Amount } from '../core/basics/amount'
import { LIMITS } from '../core/basics/limits'
import { matchOf, type Tags } from '../core/basics/tags'
import type { Part } from '../core/basics/values'
import type { HeldDefence } from '../core/engine/game'
import { context, now } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import type { Creature, World } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { need } from '../creatures/fields'
import { effectsOn } from '../effects/effects'
import { defencesAgainst, defencesOf, immunityTo, type MetDefence } from './defences'
import type { Delivery } from './delivery'
import { isLasting, type Outcome } from './outcome'
import { outcomeTags, tagsOf } from './tags'
import { traitsOf } from './traits'

export interface Reach {
  target: Creature
  defences: readonly HeldDefence[]
  /** Those that it suffers or gains, its save aside. */
  outcomes: Outcome[]
  /** Why all of it passes the target by. */
  unaffected?: string
  /** What the delivery adds to this target's save, and to the attack on it. */
  bonuses: Record<'save' | 'attack', Part[]>
  /** What keeps off some of the outcomes. */
  immunities: string[]
  /** It was aimed at another, who sent it back. */
  turned?: { by: Creature; defence: MetDefence }
  /** It rolls nothing against it. */
  willing: boolean
  /** How many of the missiles it draws; otherwise 1. */
  shots: number
  /** The pool of Hit Dice that it takes to come to this one. */
  poolNeeded: number
}

export type Limits = Pick<
  Outcome,
  'only' | 'except' | 'targetIs' | 'targetIsNot' | 'minHd' | 'maxHd' | 'minHp' | 'maxHp'
>

function isOfKind(type: string, kind: string): boolean {
  if (kind === 'living') return !/\b(undead|construct)\b/.test(type)
  return new RegExp(`(?<!monstrous )\\b${kind}\\b`).test(type.replace(/\(.*/, ''))
}

/** A creature of no stated type is taken for a humanoid. */
function* outsideLimits(
  { game }: RuleSet,
  { scale, who }: Delivery,
  target: Creature,
  limits: Limits,
): Rule<string | undefined> {
  const { only, except, minHd, maxHd, minHp, maxHp } = limits
  const type = game.creatureType?.(target) || 'humanoid'
  if (only && !only.some((kind) => isOfKind(type, kind))) return `not ${only.join(' or ')}`
  const barred = except?.find((kind) => isOfKind(type, kind))
  if (barred) return barred
  if (limits.targetIs ?? limits.targetIsNot) {
    yield* game.needTraits?.(target.id, [...(limits.targetIs ?? []), ...(limits.targetIsNot ?? [])]) ?? []
    const present = yield* context()
    const traits = traitsOf(
      present,
      yield* creature(target.id),
      present.world.creatures.find(({ id }) => id === who),
    )
    if (limits.targetIs && !matchOf(limits.targetIs, traits)) return `not ${limits.targetIs.join(' or ')}`
    const trait = matchOf(limits.targetIsNot ?? [], traits)
    if (trait) return trait
  }
  const beyond = (
    value: number,
    least: Amount | undefined,
    most: Amount | undefined,
    what: string,
  ): string | undefined => {
    if (most !== undefined && value > quantityOf(most, scale)) return `too many ${what}`
    return least !== undefined && value < quantityOf(least, scale) ? `too few ${what}` : undefined
  }
  const byDice =
    (minHd ?? maxHd) !== undefined && beyond(yield* game.hitDice(target.id), minHd, maxHd, 'Hit Dice')
  if (byDice || (minHp ?? maxHp) === undefined) return byDice || undefined
  yield* need(target.id, 'maxHp', 10)
  const { world, rules } = yield* context()
  return beyond(rules.hitPoints(world, yield* creature(target.id))?.current ?? 0, minHp, maxHp, 'hit points')
}

/** A zone does not catch again one whom it holds. */
function isCaught(world: World, { fromZone: zone }: Delivery, who: string, one: Outcome): boolean {
  if (!zone || !isLasting(one) || one.lasts) return false
  return effectsOn(world, who).some(
    ({ within, conditions }) =>
      within?.zone === zone && (one.kind !== 'condition' || conditions.some((id) => id === one.condition)),
  )
}

function* bonusesFor(rules: RuleSet, delivery: Delivery, target: Creature): Rule<Reach['bonuses']> {
  const bonuses: Reach['bonuses'] = { save: [], attack: [] }
  for (const one of delivery.outcomes) {
    if (one.kind !== 'roll-bonus' || (yield* outsideLimits(rules, delivery, target, one))) continue
    if (one.secondary && target.id === delivery.targets[0]) continue
    const why =
      (one.secondary ? 'secondary target' : one.choice) ??
      one.targetIs?.[0] ??
      (one.targetIsNot && `not ${one.targetIsNot[0]}`)
    const amount = quantityOf(one.amount, delivery.scale)
    if (amount !== 0) bonuses[one.roll].push({ label: (why ?? delivery.name).toLowerCase(), amount })
  }
  return bonuses
}

function* reachOf(
  rules: RuleSet,
  delivery: Delivery,
  { target, defences }: Pick<Reach, 'target' | 'defences'>,
  side: 'allies' | 'foes',
): Rule<Pick<Reach, 'outcomes' | 'unaffected' | 'immunities'>> {
  const { kind, only, except, maxHd } = delivery
  const immune = (parts: () => Tags[]): string | undefined => {
    const found = defences.length === 0 ? [] : parts().map((tags) => immunityTo(defences, tags))
    return found[0] && found.every(Boolean) ? `immune to ${found[0]}` : undefined
  }
  // The GM who aims charm animal at an NPC of no stated type knows what it is.
  const trusted = target.kind === 'npc' && !rules.game.creatureType?.(target)
  const unaffected =
    target.status === 'dead' && kind !== 'call' && kind !== 'attack'
      ? 'dead'
      : (immune(() => [tagsOf(delivery)]) ??
        (yield* outsideLimits(rules, delivery, target, { only: trusted ? undefined : only, except, maxHd })))
  if (unaffected) return { outcomes: [], immunities: [], unaffected }

  const outcomes: Outcome[] = []
  const reasons: string[] = []
  const immunities = new Set<string>()
  for (const one of delivery.outcomes.filter(({ on, kind }) => on !== 'caster' && kind !== 'roll-bonus')) {
    if (isCaught(yield* now(), delivery, target.id, one)) {
      reasons.push('caught already')
      continue
    }
    const outside =
      (one.on ?? side) === side
        ? yield* outsideLimits(rules, delivery, target, one)
        : `one of the caster’s ${side}`
    const immunity = outside ? undefined : immune(() => outcomeTags(rules, delivery, one))
    if (immunity) immunities.add(immunity)
    else if (outside) reasons.push(outside)
    else outcomes.push(one)
  }
  return {
    outcomes,
    immunities: [...immunities],
    unaffected: outcomes.length === 0 ? [...immunities, ...reasons][0] : undefined,
  }
}

function isWilling({ welcome, willing }: Delivery, outcomes: Outcome[], ally: boolean): boolean {
  if (outcomes.length > 0 && outcomes.every(({ on }) => on === 'allies')) return true
  if (outcomes.some(({ hostile }) => hostile)) return false
  return willing ?? (ally && welcome === true)
}

/** Missiles go round the targets in the order named. */
function shotsAt({ missiles, scale, targets }: Delivery, who: string): number {
  if (missiles === undefined) return 1
  const count = Math.min(LIMITS.targets, quantityOf(missiles, scale))
  return Array.from({ length: count }, (_, shot) => targets[shot % targets.length]).filter((id) => id === who)
    .length
}

/** For each target that is still in the campaign, in the order named. */
export function* reachAll(delivery: Delivery): Rule<Reach[]> {
  const present = yield* context()
  const { world, rules } = present
  const source = world.creatures.find(({ id }) => id === delivery.who)
  const all: Reach[] = []
  const pooled: [Reach, number][] = []
  for (const id of new Set(delivery.targets)) {
    const aimedAt = world.creatures.find((one) => one.id === id)
    if (!aimedAt) continue
    const own = defencesOf(present, aimedAt)
    const [defence] =
      source && source !== aimedAt && own.length > 0 && !delivery.again
        ? defencesAgainst(own, 'turning', tagsOf(delivery)).filter(
            ({ left = Infinity }) => left >= (delivery.scale?.power ?? 1),
          )
        : []
    const struck =
      defence && source
        ? { target: source, defences: defencesOf(present, source), turned: { by: aimedAt, defence } }
        : { target: aimedAt, defences: own }
    const ally = aimedAt.kind === source?.kind
    const found = yield* reachOf(rules, delivery, struck, delivery.side ?? (ally ? 'allies' : 'foes'))
    const willing = isWilling(delivery, found.outcomes, ally)
    const reach: Reach = {
      ...struck,
      ...found,
      willing,
      bonuses: yield* bonusesFor(rules, delivery, struck.target),
      shots: shotsAt(delivery, id),
      poolNeeded: 0,
    }
    if (reach.shots === 0) reach.unaffected = 'no missile is left for it'
    all.push(reach)
    if (delivery.hdPool !== undefined && !reach.unaffected)
      pooled.push([reach, yield* rules.game.hitDice(reach.target.id)])
  }
  let spent = 0
  for (const [reach, hitDice] of pooled.sort((a, b) => a[1] - b[1])) reach.poolNeeded = spent += hitDice
  return all
}
