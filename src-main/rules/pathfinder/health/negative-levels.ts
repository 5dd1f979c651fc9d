/** Negative levels have no ledger: each is one "energy-drained" among a creature's effects. */
import { now, type Rule } from '../../core/engine/rule'
import type { Effect, World } from '../../core/world/world'
import { beginEffect, changeEffect, effectsOn, endEffect, isEmpty, splitOff } from '../../effects/effects'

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
  yield* splitOff(effect, who)
  const conditions = effect.conditions.toSpliced(effect.conditions.indexOf(DRAINED), 1)
  if (isEmpty({ ...effect, conditions })) yield* endEffect(effect)
  else yield* changeEffect(effect.id, { conditions })
}
