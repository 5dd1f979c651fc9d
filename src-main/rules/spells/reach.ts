/** Whom a spell can affect, before any die is rolled against them. */
import { LIMITS } from '../core/basics/limits'
import { context, type Rule } from '../core/engine/rule'
import type { Creature } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { need } from '../creatures/fields'
import type { BaseGame } from './base-game'
import { scaled, type Formula } from './formula'
import type { Outcome } from './outcome'
import type { SpellCast } from './spell-cast'

export interface Reach {
  target: Creature
  /** Those that it suffers or gains, its save aside. */
  outcomes: Outcome[]
  /** Why the spell passes it by. */
  unaffected?: string
  /** It rolls nothing against the spell. */
  willing: boolean
  /** How many of the missiles it draws; 1 for any other spell. */
  shots: number
  /** The pool of Hit Dice that it takes to come to this one. */
  poolNeeded: number
}

type Limits = Pick<Outcome, 'only' | 'except' | 'minHd' | 'maxHd' | 'minHp' | 'maxHp'>

function isOfKind(type: string, kind: string): boolean {
  if (kind === 'living') return !/\b(undead|construct)\b/.test(type)
  return new RegExp(`(?<!monstrous )\\b${kind}\\b`).test(type.replace(/\(.*/, ''))
}

/** A creature of no stated type is taken for a humanoid. */
function* outsideLimits(
  game: BaseGame,
  cast: SpellCast,
  target: Creature,
  limits: Limits,
): Rule<string | undefined> {
  const { only, except, minHd, maxHd, minHp, maxHp } = limits
  const type = game.creatureType?.(target) || 'humanoid'
  if (only && !only.some((kind) => isOfKind(type, kind))) return `not ${only.join(' or ')}`
  const barred = except?.find((kind) => isOfKind(type, kind))
  if (barred) return barred
  const beyond = (
    value: number,
    least: Formula | undefined,
    most: Formula | undefined,
    what: string,
  ): string | undefined => {
    if (most !== undefined && value > scaled(most, cast.scale).bonus) return `too many ${what}`
    return least !== undefined && value < scaled(least, cast.scale).bonus ? `too few ${what}` : undefined
  }
  const byDice =
    (minHd ?? maxHd) !== undefined && beyond(yield* game.hitDice(target.id), minHd, maxHd, 'Hit Dice')
  if (byDice || (minHp ?? maxHp) === undefined) return byDice || undefined
  yield* need(target.id, 'maxHp', 10)
  const { world, rules } = yield* context()
  return beyond(rules.hitPoints(world, yield* creature(target.id))?.current ?? 0, minHp, maxHp, 'hit points')
}

export function chosenOutcomes({ spell, choice }: SpellCast): Outcome[] {
  return spell.outcomes.filter((one) => (one.choice ?? choice) === choice)
}

function* reachOf(
  game: BaseGame,
  cast: SpellCast,
  target: Creature,
  side: 'allies' | 'foes',
): Rule<Pick<Reach, 'outcomes' | 'unaffected'>> {
  const { spell } = cast
  if (target.status === 'dead') return { outcomes: [], unaffected: 'dead' }
  // The GM who aims charm animal at an NPC of no stated type knows what it is.
  const trusted = target.kind === 'npc' && !game.creatureType?.(target)
  const limits = { only: trusted ? undefined : spell.only, except: spell.except, maxHd: spell.maxHd }
  const immune = (one?: Outcome): string | undefined => {
    const immunity = game.immunity?.(target, cast, one)
    return immunity && `immune to ${immunity}`
  }
  const unaffected = immune() ?? (yield* outsideLimits(game, cast, target, limits))
  if (unaffected) return { outcomes: [], unaffected }
  const outcomes: Outcome[] = []
  const reasons: string[] = []
  for (const one of chosenOutcomes(cast).filter(({ on }) => on !== 'caster')) {
    const reason =
      (one.on ?? side) === side
        ? (immune(one) ?? (yield* outsideLimits(game, cast, target, one)))
        : `one of the caster’s ${side}`
    if (reason) reasons.push(reason)
    else outcomes.push(one)
  }
  return { outcomes, unaffected: outcomes.length === 0 ? reasons[0] : undefined }
}

function isWilling({ spell, willing }: SpellCast, outcomes: Outcome[], ally: boolean): boolean {
  if (spell.harmless || (outcomes.length > 0 && outcomes.every(({ on }) => on === 'allies'))) return true
  return willing ?? (ally && spell.welcome === true)
}

/** Missiles go round the targets in the order named. */
function shotsAt({ spell, scale, targets }: SpellCast, who: string): number {
  if (spell.missiles === undefined) return 1
  const count = Math.min(LIMITS.targets, scaled(spell.missiles, scale).bonus)
  return Array.from({ length: count }, (_, shot) => targets[shot % targets.length]).filter((id) => id === who)
    .length
}

/** For each target that is still in the campaign, in the order named. */
export function* reachAll(game: BaseGame, cast: SpellCast): Rule<Reach[]> {
  const { creatures } = (yield* context()).world
  const side = creatures.find(({ id }) => id === cast.who)?.kind
  const all: Reach[] = []
  const pooled: [Reach, number][] = []
  for (const id of new Set(cast.targets)) {
    const target = creatures.find((one) => one.id === id)
    if (!target) continue
    const ally = target.kind === side
    const { outcomes, unaffected } = yield* reachOf(game, cast, target, ally ? 'allies' : 'foes')
    const willing = isWilling(cast, outcomes, ally)
    const reach: Reach = { target, outcomes, unaffected, willing, shots: shotsAt(cast, id), poolNeeded: 0 }
    if (reach.shots === 0) reach.unaffected = 'no missile is left for it'
    all.push(reach)
    if (cast.spell.hdPool !== undefined && !reach.unaffected) pooled.push([reach, yield* game.hitDice(id)])
  }
  let spent = 0
  for (const [reach, hitDice] of pooled.sort((a, b) => a[1] - b[1])) reach.poolNeeded = spent += hitDice
  return all
}
