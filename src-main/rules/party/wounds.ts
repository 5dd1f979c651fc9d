import { z } from 'zod'
import { command } from '../core/command'
import { context, emit, nextId, now, type Rule } from '../core/rule'
import { counted, say, title } from '../core/tell'
import { sum, targets } from '../core/values'
import { listed } from '../core/words'
import type { Creature, World } from '../core/world'
import { amount } from '../dice/dice'
import { rollAmount } from '../dice/roll'
import { changeEffect, effectsOn, endEffect, modifiersTo } from '../effects/effects'
import { changeCreature, creature, creatures } from './creatures'

/** Temporary hit points are an effect with a modifier to this stat. */
export const TEMP_HP = 'temp-hp'

export function tempHitPoints(world: World, who: string): number {
  return Math.max(0, sum(modifiersTo(world, who, TEMP_HP)))
}

/** Adds to the wounds, or takes from them, and journals the hit points. */
export function* changeWounds(who: string, change: number): Rule {
  const subject = yield* creature(who)
  const { world, rules } = yield* context()
  const wounds = Math.max(0, subject.wounds + change)
  const points = rules.hitPoints(world, subject)
  yield* changeCreature(subject.id, { wounds })
  if (points)
    yield* counted(subject.id, 'hp', 'Hit points', points.current, points.current + subject.wounds - wounds)
  else yield* counted(subject.id, 'wounds', 'Damage taken', subject.wounds, wounds)
}

/** Damage comes off temporary hit points first. What follows from it is for the rule set. */
export function* wound(who: string, damage: number): Rule {
  let left = damage
  for (const effect of effectsOn(yield* now(), who)) {
    const pool = sum(effect.modifiers.filter(({ stat }) => stat === TEMP_HP))
    const absorbed = Math.min(pool, left)
    if (absorbed <= 0) continue
    left -= absorbed
    yield* counted(who, TEMP_HP, 'Temporary hit points', pool, pool - absorbed)
    // An effect shared by several gives each a pool of their own.
    const others = effect.targets.filter((target) => target !== who)
    const modifiers = effect.modifiers.filter(({ stat }) => stat !== TEMP_HP)
    if (absorbed < pool) modifiers.push({ stat: TEMP_HP, amount: pool - absorbed })
    if (others.length > 0)
      yield* emit({ type: 'effect-begun', effect: { ...effect, id: yield* nextId('e'), targets: others } })
    yield* changeEffect(effect.id, { modifiers, targets: [who] })
    if (modifiers.length === 0) yield* endEffect(effect, 'used up')
  }
  if (left > 0) yield* changeWounds(who, left)
}

function* announce(affected: Creature[], one: string, many: string): Rule {
  const [first, second] = affected
  if (!second) return yield* title(`${first?.name} ${one}`, first?.id)
  const names =
    affected.length > 3 && !affected.some(({ hidden }) => hidden)
      ? `${affected.length} creatures`
      : listed(affected.map(({ name }) => name))
  yield* title(`${names} ${many}`)
}

export const woundCommands = [
  command('damage', { targets: targets.min(1), amount, half: targets.default([]) }, function* (args): Rule {
    const { rules } = yield* context()
    const affected = yield* creatures(args.targets)
    const halved = yield* creatures(args.half)
    const damage = yield* rollAmount(args.amount, { who: null, purpose: 'damage', label: 'Damage' })
    yield* announce(affected, `takes ${damage} damage`, `take ${damage} damage`)
    for (const target of affected) {
      if (halved.includes(target)) yield* say(`${target.name} takes half`, { who: target.id })
      yield* rules.damage(target.id, halved.includes(target) ? Math.floor(damage / 2) : damage)
    }
  }),
  command(
    'heal',
    { targets: targets.min(1), amount, magical: z.boolean().default(false) },
    function* (args): Rule {
      const { rules } = yield* context()
      const affected = yield* creatures(args.targets)
      const healing = yield* rollAmount(args.amount, { who: null, purpose: 'healing', label: 'Healing' })
      yield* announce(affected, `heals ${healing}`, `heal ${healing}`)
      for (const { id } of affected) yield* rules.heal(id, healing, args.magical)
    },
  ),
] as const
