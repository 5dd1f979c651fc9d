/** A creature's one list of defences. */
import { weaponType } from '../core/basics/damage-types'
import { matchOf, type Tags } from '../core/basics/tags'
import { plural } from '../core/basics/words'
import type { HeldDefence } from '../core/engine/game'
import { say } from '../core/engine/narrate'
import { now } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Defence } from '../core/world/defence'
import type { Creature, Effect } from '../core/world/world'
import { beginEffect, changeEffect, effectsOn, endEffect, splitOff } from '../effects/effects'

const poolKey = ({ kind, against }: Defence): string => `pool ${kind} ${against.join()}`

/** From its type, its sheet and its effects. */
export function defencesOf(
  { world, rules }: Omit<Context, 'override'>,
  subject: Creature,
): readonly HeldDefence[] {
  const own = rules.game.defences?.(world, subject) ?? []
  const effects = effectsOn(world, subject.id)
  if (effects.length === 0) return own
  const counted = own.map((one) => {
    const effect =
      one.left === undefined ? undefined : effects.find(({ stacksAs }) => stacksAs === poolKey(one))
    return effect ? { ...one, effect, left: effect.count?.left } : one
  })
  const granted = effects.flatMap((effect) =>
    (effect.defences ?? []).map((one) => ({ ...one, effect, left: effect.count?.left })),
  )
  return [...counted, ...granted].filter(({ left }) => left !== 0)
}

const WEAPON_KINDS: Tags = weaponType.options

/** The tag that calls it into play. A weapon of two kinds, such as a bite, is stopped only by what stops both. */
function meets({ kind, against, unless = [] }: Defence, tags: Tags): string | undefined {
  const met = matchOf(against, tags)
  if (met === undefined || matchOf(unless, tags) !== undefined) return undefined
  // Hardness is kept as DR that stops energy too, and a smite does not get past that.
  if (kind === 'dr' && tags.includes('smite') && against.length === 1) return undefined
  if (kind !== 'immune' && kind !== 'half') return met
  const others = tags.filter((tag) => !WEAPON_KINDS.includes(tag))
  return tags.every((tag) => others.includes(tag) || matchOf(against, [...others, tag])) ? met : undefined
}

export type MetDefence = HeldDefence & { label: string }

/** Those of one kind that these tags call into play. */
export function defencesAgainst(
  all: readonly HeldDefence[],
  kind: Defence['kind'],
  tags: Tags,
): MetDefence[] {
  return all.flatMap((one) => {
    const met = one.kind === kind && meets(one, tags)
    return met ? { ...one, label: one.label ?? met } : []
  })
}

/** What the creature is immune to among these tags. A ward that can run out does not count. */
export function immunityTo(all: readonly HeldDefence[], tags: Tags): string | undefined {
  return defencesAgainst(all, 'immune', tags).find(({ left }) => left === undefined)?.label
}

/** What may bear on this and is the GM's to apply, in words. */
export function unappliedAgainst(all: readonly HeldDefence[], tags: Tags): string | undefined {
  const labels = new Set(defencesAgainst(all, 'unapplied', tags).map(({ label }) => label))
  return labels.size > 0 ? `Not applied: ${[...labels].join('; ')}` : undefined
}

/** "3 images", or "40 of 60". */
export function countText(count: Effect['count']): string {
  if (!count) return ''
  return count.noun ? plural(count.left, count.noun) : `${count.left} of ${count.of}`
}

/** Takes from an effect's count. It ends at 0, unless it only keeps the count for something on the sheet. */
export function* useUp({ id }: Effect, who: string, amount: number): Rule {
  const effect = (yield* now()).effects.find((one) => one.id === id)
  if (!effect?.count) return
  const left = Math.max(0, effect.count.left - amount)
  yield* splitOff(effect, who)
  yield* changeEffect(id, { count: { ...effect.count, left } })
  if (left === 0 && effect.kind !== 'note') yield* endEffect(effect, 'used up')
  else yield* say(phrase`${effect}: ${countText({ ...effect.count, left })} left`, { who })
}

/** A pool that is printed on the sheet gets its effect when it is first drawn on. */
export function* drawOn(defence: MetDefence, who: string, amount: number): Rule {
  const { left, label } = defence
  if (left === undefined || amount === 0) return
  const plan = {
    label: `Ward against ${label}`,
    kind: 'note',
    stacksAs: poolKey(defence),
    count: { left, of: left },
  } as const
  yield* useUp(defence.effect ?? (yield* beginEffect({ ...plan, targets: [who] })), who, amount)
}
