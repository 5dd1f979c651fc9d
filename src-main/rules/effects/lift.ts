import { phrase, type Words } from '../core/journal/phrase'
import { emit, nextId, now, type Rule } from '../core/engine/rule'
import { creature } from '../creatures/creatures'
import { say } from '../core/engine/narrate'
import type { ConditionId } from '../core/world/vocabulary'
import { changeEffect, effectsOn, endEffect } from './effects'

/** Takes conditions off one creature. The rest of each effect stays, as does all of it on anyone else. */
export function* liftConditions(who: string, lifted: readonly string[], why: Words): Rule {
  const goes = (condition: ConditionId): boolean => lifted.includes(condition)
  for (const effect of effectsOn(yield* now(), who).filter(({ conditions }) => conditions.some(goes))) {
    const others = effect.targets.filter((target) => target !== who)
    const conditions = effect.conditions.filter((one) => !goes(one))
    if (others.length > 0) {
      yield* emit({ type: 'effect-begun', effect: { ...effect, id: yield* nextId('e'), targets: others } })
      yield* changeEffect(effect.id, { targets: [who] })
    }
    if (conditions.length + effect.modifiers.length === 0) {
      yield* endEffect(effect, why)
      continue
    }
    yield* changeEffect(effect.id, { conditions })
    const gone = effect.conditions.filter(goes).join(' or ')
    yield* say(phrase`${effect} no longer leaves ${yield* creature(who)} ${gone}`, { who })
  }
}
