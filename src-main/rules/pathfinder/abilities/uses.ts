/** Uses a day and recharges. Each is an effect on its owner, begun when the ability is first used. */
import { nameKey } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { emit, forbid, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { Effect, World } from '../../core/world/world'
import { rollAmount } from '../../dice/roll'
import { beginEffect, changeEffect, effectsOfKind, isKind, type EffectPlan } from '../../effects/effects'
import { DAY, parseSpan, rollDuration } from '../../time/duration'
import { timeLeft } from '../../time/moment'
import type { Character } from '../sheet/sheet'
import type { SpecialAbility } from './ability'

type Limited = Pick<SpecialAbility, 'name' | 'uses' | 'per' | 'recharge' | 'pool'>

const poolOf = ({ name, pool = name }: Limited): string => nameKey(pool)

function kept(world: World, who: string, kind: 'uses' | 'recharge', ability: Limited): Effect | undefined {
  return effectsOfKind(world, who, kind).find(({ data }) => data.of === poolOf(ability))
}

/** Null for an ability with no limit. What is spent is what counts, so a new level's extra use is there at once. */
export function usesLeft(world: World, who: string, ability: Limited): number | null {
  const { left = 0, of = 0 } = kept(world, who, 'uses', ability)?.count ?? {}
  return ability.uses === undefined ? null : Math.max(0, ability.uses - (of - left))
}

/** The time until it is ready, while it recharges. */
export function readyIn(world: World, who: string, ability: Limited): string | undefined {
  const ends = kept(world, who, 'recharge', ability)?.ends
  return ends ? timeLeft(world, ends) : undefined
}

export function* requireReady({ id, name }: Character, ability: Limited, amount = 1): Rule {
  const world = yield* now()
  const [wait, left] = [readyIn(world, id, ability), usesLeft(world, id, ability)]
  const what = `${name}’s ${(ability.pool ?? ability.name).toLowerCase()}`
  if (left !== null && left < amount)
    yield* forbid('no-uses', `${what}: ${left} of ${ability.uses} uses left.`)
  if (wait) yield* forbid('recharging', `${what} is recharging: ${wait}.`)
}

/** The players know of their own characters' counts only. */
function notePlan({ id, kind }: Character, label: string): EffectPlan {
  return { label, kind: 'note', targets: [id], stacksAs: null, audience: kind === 'npc' ? 'gm' : 'all' }
}

/** An NPC rests unseen, so its daily uses also come back by the clock. */
export function* spendUses(owner: Character, ability: Limited, amount = 1): Rule {
  const { uses, per, name, pool = name } = ability
  const world = yield* now()
  const left = usesLeft(world, owner.id, ability)
  if (uses === undefined || left === null) return
  const count = { left: Math.max(0, left - amount), of: uses }
  const effect = kept(world, owner.id, 'uses', ability)
  if (effect) yield* changeEffect(effect.id, { count })
  else {
    const lasts = per ? yield* rollDuration(per, null) : owner.kind === 'npc' ? DAY : null
    const data = { kind: 'uses', of: poolOf(ability), daily: !per } as const
    yield* beginEffect({ ...notePlan(owner, pool), data, count, lasts, quiet: true })
  }
  yield* say(`${pool}: ${count.left} of ${uses} left`, { who: owner.id })
}

export function* beginRecharge(owner: Character, ability: Limited): Rule {
  const { recharge, name, pool = name } = ability
  if (!recharge) return
  let lasts = 0
  for (const { amount, unit } of parseSpan(recharge) ?? [])
    lasts += unit * (yield* rollAmount(amount, { who: owner.id, purpose: 'recharge', label: 'Recharge' }))
  const earlier = kept(yield* now(), owner.id, 'recharge', ability)
  if (earlier) yield* emit({ type: 'effect-ended', id: earlier.id })
  const data = { kind: 'recharge', of: poolOf(ability) } as const
  yield* beginEffect({ ...notePlan(owner, `${pool} recharging`), data, lasts, ruling: 'breath-and-auras' })
}

/** After a night's rest. The NPCs have had that night too. */
export function* regainUses(sleeper: string): Rule {
  const world = yield* now()
  const rested = new Set(
    world.creatures.filter(({ id, kind }) => id === sleeper || kind === 'npc').map(({ id }) => id),
  )
  for (const effect of world.effects) {
    const [who = ''] = effect.targets
    if (!isKind(effect, 'uses') || !effect.data.daily || !rested.has(who)) continue
    yield* emit({ type: 'effect-ended', id: effect.id })
    yield* say(`${effect.label}: all uses are back`, { who })
  }
}
