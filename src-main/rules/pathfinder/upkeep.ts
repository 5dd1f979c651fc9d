import { now, type Rule } from '../core/engine/rule'
import type { TriggerRules } from '../core/engine/rule-set'
import type { World } from '../core/world/world'
import { changedSince } from '../party/changes'
import { keepConstants } from './abilities/constants'
import { nameDeathThroes } from './abilities/death-throes'
import { keepOwnFeatures } from './abilities/give-feature'
import { endSmites } from './abilities/smite'
import { keepSustained, payRound } from './abilities/sustained'
import { endBrokenGrapples } from './attacks/maneuvers/grapple'
import { afflictionSave, forgetMended } from './health/afflictions'
import { showAge } from './health/ageing'
import { checkVitals, dieOfWounds, dyingCheck } from './health/dying'
import { fightOn } from './health/ferocity'
import { negativeLevelSave } from './health/negative-levels'
import { checkNonlethal, healNonlethal } from './health/nonlethal'
import { regenerateSince } from './health/regeneration'
import { character, type Sheet } from './sheet/sheet'
import type { Trigger } from './sheet/stored'

export const triggers: TriggerRules<Trigger, Sheet> = {
  'affliction-save': afflictionSave,
  'negative-level-save': negativeLevelSave,
  'fight-on': fightOn,
  sustain: payRound,
  'dying-check': dyingCheck,
  'die-of-wounds': dieOfWounds,
  'heal-nonlethal': healNonlethal,
  'show-age': showAge,
}

export function* upkeep(before: World<Sheet>): Rule {
  yield* regenerateSince(before)
  yield* keepConstants(before)
  yield* keepOwnFeatures(before)
  yield* nameDeathThroes(before)
  for (const was of changedSince(before, yield* now<Sheet>())) {
    const subject = yield* character(was.id)
    if (subject.status !== 'active') continue
    yield* checkVitals(before, was)
    yield* checkNonlethal(subject)
    yield* forgetMended(subject)
  }
  yield* keepSustained(before)
  yield* endSmites()
  yield* endBrokenGrapples(before)
}
