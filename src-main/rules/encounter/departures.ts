import { emit, now, type Rule } from '../core/engine/rule'
import { settle } from '../core/engine/settle'
import type { Creature } from '../core/world/world'
import { allEffectsOn, changeEffect } from '../effects/effects'
import { leaveFight } from './turns'
import { changeCreature } from '../creatures/creatures'

/** The dead and the retired take no turns, bleed no more and owe no checks. */
export function* setStatus(id: string, status: Creature['status']): Rule {
  yield* changeCreature(id, { status })
  if (status === 'active') return
  const world = yield* now()
  for (const effect of allEffectsOn(world, id).filter(({ tick }) => tick)) {
    const targets = effect.targets.filter((target) => target !== id)
    if (targets.length > 0 || effect.kind === 'zone') yield* changeEffect(effect.id, { targets })
    else yield* emit({ type: 'effect-ended', id: effect.id })
  }
  for (const followUp of world.followUps)
    if (followUp.who === id) yield* emit({ type: 'follow-up-closed', id: followUp.id })
  for (const fight of world.fights) yield* leaveFight(fight.id, id)
}

export function* removeCreature(id: string): Rule {
  // The rule set ends whatever they were keeping up while there is still somebody to tell it of.
  yield* setStatus(id, 'retired')
  yield* settle()
  for (const effect of allEffectsOn(yield* now(), id)) {
    const targets = effect.targets.filter((target) => target !== id)
    if (targets.length === 0 && effect.kind !== 'zone') yield* emit({ type: 'effect-ended', id: effect.id })
    else yield* changeEffect(effect.id, { targets })
  }
  yield* emit({ type: 'creature-removed', id })
}
