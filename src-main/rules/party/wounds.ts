import { z } from 'zod'
import { command } from '../core/engine/command'
import { orElse, phrase } from '../core/journal/phrase'
import { context, emit, nextId, now, type Rule } from '../core/engine/rule'
import { counted, say, title } from '../core/engine/narrate'
import { name, sum, targets, who } from '../core/basics/values'
import type { Effect, World } from '../core/world/world'
import { amount } from '../core/basics/dice'
import { rollAmount } from '../dice/roll'
import { changeEffect, effectsOn, endEffect } from '../effects/effects'
import { modifiersTo } from '../effects/modifiers'
import { changeCreature, creature, creatures } from '../creatures/creatures'
import { damageType } from '../core/world/damage-types'
import { soleOf, theyDo } from '../creatures/names'

/** Temporary hit points are an effect with a modifier to this stat. */
export const TEMP_HP = 'temp-hp'

export function tempHitPoints(world: World, who: string): number {
  return Math.max(0, sum(modifiersTo(world, who, TEMP_HP)))
}

function poolOf({ modifiers }: Effect): number {
  return sum(modifiers.filter(({ stat }) => stat === TEMP_HP))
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

/** Takes from one effect's pool. An effect shared by several gives each a pool of their own. */
function* drainPool(effect: Effect, who: string, amount: number): Rule {
  const left = poolOf(effect) - amount
  const others = effect.targets.filter((target) => target !== who)
  const modifiers = effect.modifiers.filter(({ stat }) => stat !== TEMP_HP)
  if (left > 0) modifiers.push({ stat: TEMP_HP, amount: left })
  if (others.length > 0)
    yield* emit({ type: 'effect-begun', effect: { ...effect, id: yield* nextId('e'), targets: others } })
  yield* changeEffect(effect.id, { modifiers, targets: [who] })
  if (modifiers.length === 0) yield* endEffect(effect, 'used up')
}

/** Damage comes off temporary hit points first. Pools of one name overlap, so a blow wears them all down. */
export function* wound(who: string, damage: number): Rule {
  const world = yield* now()
  const had = tempHitPoints(world, who)
  let left = Math.min(had, damage)
  yield* counted(who, TEMP_HP, 'Temporary hit points', had, had - left)
  const pools = effectsOn(world, who).filter((effect) => poolOf(effect) > 0)
  for (const alike of Map.groupBy(pools, ({ stacksAs, id }) => stacksAs ?? id).values()) {
    const absorbed = Math.min(left, Math.max(...alike.map(poolOf)))
    if (absorbed > 0) for (const effect of alike) yield* drainPool(effect, who, absorbed)
    left -= absorbed
  }
  if (damage > had) yield* changeWounds(who, damage - had)
}

export const woundCommands = [
  command(
    'damage',
    {
      targets: targets.min(1),
      amount,
      half: targets.default([]),
      damageType: damageType.optional(),
      nonlethal: z.boolean().default(false),
      by: who.optional(),
      overcomes: z.array(name.toLowerCase()).max(12).default([]),
    },
    function* (args): Rule {
      const { rules } = yield* context()
      const affected = yield* creatures(args.targets)
      const halved = yield* creatures(args.half)
      const damage = yield* rollAmount(args.amount, { who: null, purpose: 'damage', label: 'Damage' })
      const attacker = args.by && (yield* creature(args.by))
      const { damageType: type, nonlethal, overcomes } = args
      const what = [damage, nonlethal && 'nonlethal', type !== 'weapon' && type, 'damage']
        .filter((word) => word === 0 || word)
        .join(' ')
      const taken = theyDo(affected, `takes ${what}`, `take ${what}`)
      yield* title(phrase`${taken}${attacker ? orElse(phrase` from ${attacker}`, '') : ''}`, soleOf(affected))
      for (const target of affected) {
        if (halved.includes(target)) yield* say(`${target.name} takes half`, { who: target.id })
        const amount = halved.includes(target) ? Math.floor(damage / 2) : damage
        yield* rules.damage(target.id, { amount, type, nonlethal, overcomes })
      }
    },
  ),
  command(
    'heal',
    { targets: targets.min(1), amount, magical: z.boolean().default(false) },
    function* (args): Rule {
      const { rules } = yield* context()
      const affected = yield* creatures(args.targets)
      const healing = yield* rollAmount(args.amount, { who: null, purpose: 'healing', label: 'Healing' })
      yield* title(theyDo(affected, `heals ${healing}`, `heal ${healing}`), soleOf(affected))
      for (const { id } of affected) yield* rules.heal(id, healing, args.magical)
    },
  ),
] as const
