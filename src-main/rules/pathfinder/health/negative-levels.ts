/** Negative levels have no ledger: each is one "energy-drained" among a creature's effects. */
import { emit, nextId, now, type Rule } from '../../core/engine/rule'
import type { Effect, World } from '../../core/world/world'
import { beginEffect, changeEffect, effectsOn, endEffect } from '../../effects/effects'

const DRAINED = 'energy-drained'

function levelsIn({ conditions }: Effect): number {
  return conditions.filter((one) => one === DRAINED).length
}

export function negativeLevels(world: World, who: string): number {
  return effectsOn(world, who).reduce((total, effect) => total + levelsIn(effect), 0)
}

/** The GM's own figure, so no immunity stops it. The newest levels go first. */
export function* setNegativeLevels(who: string, levels: number): Rule {
  const had = negativeLevels(yield* now(), who)
  for (let level = had; level < levels; level++)
    yield* beginEffect({ label: 'Negative level', targets: [who], conditions: [DRAINED], stacksAs: null })
  for (let level = had; level > levels; level--) yield* restoreLevel(who)
}

function* restoreLevel(who: string): Rule {
  const effect = effectsOn(yield* now(), who).findLast((one) => levelsIn(one) > 0)
  if (!effect) return
  const others = effect.targets.filter((target) => target !== who)
  if (others.length > 0) {
    yield* emit({ type: 'effect-begun', effect: { ...effect, id: yield* nextId('e'), targets: others } })
    yield* changeEffect(effect.id, { targets: [who] })
  }
  const conditions = effect.conditions.toSpliced(effect.conditions.indexOf(DRAINED), 1)
  if (conditions.length + effect.modifiers.length === 0) yield* endEffect(effect)
  else yield* changeEffect(effect.id, { conditions })
}
