import { clamp, sum } from '../../core/basics/values'
import type { Harm } from '../../core/engine/game'
import { now, report, type Rule } from '../../core/engine/rule'
import { beginEffect, effectsOfKind } from '../../effects/effects'
import { changeWounds, wound } from '../../party/wounds'
import { parseRegeneration } from '../notation/defences'
import { character, type Character } from '../sheet/sheet'
import { hitPoints } from '../stats/hit-points'
import { stopBleeds } from './bleed'
import { becomeStable } from './dying'
import { changeNonlethal } from './nonlethal'

function* stopRegeneration({ id, sheet }: Character, { pieces }: Harm): Rule {
  const stops = parseRegeneration(sheet.regeneration)?.stoppedBy.some((one) =>
    pieces.some(({ tags }) => tags.includes(one)),
  )
  if (!stops || effectsOfKind(yield* now(), id, 'regeneration-stopped').length > 0) return
  const plan = { label: 'Regeneration stopped', until: 'for its next turn', ruling: 'regeneration' } as const
  yield* beginEffect({ ...plan, targets: [id], data: { kind: 'regeneration-stopped' } })
}

/** Nonlethal damage past the creature's whole maximum is lethal. */
export function* hurt(who: string, harm: Harm): Rule {
  const { amount, pieces } = harm
  const subject = yield* character(who)
  const subduing = sum(pieces.filter((piece) => piece.nonlethal))
  const room = subduing && (hitPoints(yield* now(), subject)?.max ?? Infinity) - subject.sheet.nonlethal
  const nonlethal = clamp(room, 0, subduing)
  if (nonlethal > 0) yield* changeNonlethal(who, nonlethal)
  yield* wound(who, amount - nonlethal)
  if (subject.sheet.regeneration) yield* stopRegeneration(subject, harm)
  yield* report({
    kind: 'damaged',
    who,
    amount,
    freshWound: !pieces.every(({ tags }) => tags.includes('bleed')),
  })
}

/** Any healing stabilises. Magic also stops bleeding, and heals as much nonlethal damage. */
export function* heal(who: string, amount: number, magical: boolean): Rule {
  yield* changeWounds(who, -amount)
  if (magical) {
    yield* changeNonlethal(who, -amount)
    yield* stopBleeds(who, 'magical healing')
  }
  const world = yield* now()
  const stillDown = (hitPoints(world, yield* character(who))?.current ?? 0) < 0
  if (amount > 0 && stillDown && effectsOfKind(world, who, 'dying').length > 0) yield* becomeStable(who)
}
