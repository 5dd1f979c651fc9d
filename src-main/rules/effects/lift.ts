import { say } from '../core/engine/narrate'
import { now, type Rule } from '../core/engine/rule'
import { phrase, type Words } from '../core/journal/phrase'
import type { ConditionId } from '../core/world/vocabulary'
import { creature } from '../creatures/creatures'
import { changeEffect, effectsOn, endEffect, isEmpty, splitOff } from './effects'

/** Takes conditions off one creature. The rest of each effect stays, as does all of it on anyone else. */
export function* liftConditions(who: string, lifted: readonly string[], why: Words): Rule {
  const goes = (condition: ConditionId): boolean => lifted.includes(condition)
  for (const effect of effectsOn(yield* now(), who).filter(
    ({ kind, conditions }) => kind !== 'zone' && conditions.some(goes),
  )) {
    const conditions = effect.conditions.filter((one) => !goes(one))
    yield* splitOff(effect, who)
    if (isEmpty({ ...effect, conditions })) {
      yield* endEffect(effect, why)
      continue
    }
    yield* changeEffect(effect.id, { conditions })
    const gone = effect.conditions.filter(goes).join(' or ')
    yield* say(phrase`${effect} no longer leaves ${yield* creature(who)} ${gone}`, { who })
  }
}
