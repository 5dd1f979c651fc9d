import { context, emit, now, type Rule } from '../core/rule'
import { allEffectsOn, changeEffect } from '../effects/effects'
import { leaveFight } from '../encounter/turns'
import { changeCreature } from './creatures'

/** The dead and the retired take no turns, bleed no more and owe no checks. */
export function* leavePlay(id: string): Rule {
  const world = yield* now()
  for (const effect of allEffectsOn(world, id))
    if (effect.tick) yield* emit({ type: 'effect-ended', id: effect.id })
  for (const followUp of world.followUps)
    if (followUp.who === id) yield* emit({ type: 'follow-up-closed', id: followUp.id })
  for (const fight of world.fights) yield* leaveFight(fight.id, id)
}

export function* removeCreature(id: string): Rule {
  // They go out of play first, so that the rule set ends whatever they were keeping up.
  const { world: before, rules } = yield* context()
  yield* changeCreature(id, { status: 'retired' })
  yield* rules.react(before)
  yield* leavePlay(id)
  for (const effect of allEffectsOn(yield* now(), id)) {
    const targets = effect.targets.filter((target) => target !== id)
    if (targets.length === 0 && effect.kind !== 'zone') yield* emit({ type: 'effect-ended', id: effect.id })
    else yield* changeEffect(effect.id, { targets })
  }
  yield* emit({ type: 'creature-removed', id })
}
