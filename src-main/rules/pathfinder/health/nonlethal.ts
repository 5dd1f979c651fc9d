import { now, type Rule } from '../../core/engine/rule'
import type { Timer, TriggerRule } from '../../core/engine/rule-set'
import { counted } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import { beginEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { tempHitPoints } from '../../party/wounds'
import { HOUR } from '../../time/duration'
import { hitPoints } from '../stats/hit-points'
import { changeSheet, character, levelOf, type Character, type Sheet } from '../sheet/sheet'
import type { TriggerOf } from '../sheet/stored'

export function* changeNonlethal(who: string, change: number): Rule {
  const from = (yield* character(who)).sheet.nonlethal
  const to = Math.max(0, from + change)
  if (to === from) return
  yield* changeSheet(who, {
    nonlethal: to,
    ...(from === 0 && { nonlethalHeals: (yield* now()).clock + HOUR }),
  })
  yield* counted(who, 'nonlethal', 'Nonlethal damage', from, to)
}

/** Staggered when it equals current hit points, and unconscious above. */
export function* checkNonlethal(subject: Character): Rule {
  const world = yield* now()
  const { id, sheet } = subject
  const excess = sheet.nonlethal - (hitPoints(world, subject)?.current ?? Infinity) - tempHitPoints(world, id)
  const condition = sheet.nonlethal === 0 || excess < 0 ? undefined : excess > 0 ? 'unconscious' : 'staggered'
  const [present] = effectsOfKind(world, id, 'nonlethal')
  if (present?.conditions[0] === condition) return
  if (present) yield* endEffect(present)
  if (!condition) return
  yield* beginEffect({
    label: excess > 0 ? 'Knocked out' : 'Staggered',
    targets: [id],
    conditions: [condition],
    data: { kind: 'nonlethal' },
    until: 'until the nonlethal damage heals',
    ruling: 'nonlethal',
  })
}

export function nonlethalTimers(world: World<Sheet>): Timer[] {
  return world.creatures
    .filter(({ sheet, status }) => sheet.nonlethal > 0 && status === 'active')
    .map(({ id, name, sheet }) => ({
      at: { seconds: sheet.nonlethalHeals, slot: null },
      label: `${name}: nonlethal damage heals`,
      trigger: { type: 'heal-nonlethal', who: id },
    }))
}

export const healNonlethal: TriggerRule<TriggerOf<'heal-nonlethal'>> = {
  *run({ who }): Rule {
    yield* changeSheet(who, { nonlethalHeals: (yield* now()).clock + HOUR })
    yield* changeNonlethal(who, -Math.max(1, levelOf(yield* character(who))))
  },
}
