/** Who is in a zone, and what becomes of what it put on them. */
import { fire } from '../core/engine/follow-ups'
import { say } from '../core/engine/narrate'
import { incidentally, now, outsideOdds } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Effect, World } from '../core/world/world'
import { durationText, rollDuration } from '../time/duration'
import { momentAfter, fightHasEnded } from '../time/moment'
import { changeEffect, concerning, effectName, setMembers, dependentEffects } from './effects'
import { release } from './endings'

/** Whoever is new to it meets what it does to those who enter. */
export function* moveMembers(zone: Effect, members: string[]): Rule {
  yield* setMembers(zone, members)
  const { onEnter } = zone
  for (const who of members.filter((id) => !zone.targets.includes(id))) {
    const effect = (yield* now()).effects.find(({ id }) => id === zone.id)
    if (effect && onEnter)
      yield* outsideOdds('', concerning(effect, fire(onEnter, phrase`${effect}`, { effect, who })))
  }
}

function* leave(effect: Effect, who: string, lingers: string | undefined, why: string): Rule {
  if (!lingers) return yield* release(effect, who, why)
  const seconds = yield* rollDuration(lingers, who)
  yield* changeEffect(effect.id, { within: null, ends: momentAfter(yield* now(), seconds) })
  yield* say(phrase`${effectName(yield* now(), effect)} lingers for ${durationText(seconds)}`, {
    who,
    audience: 'all',
  })
}

/** Nobody is taken to stand in a cloud or a fire once the fight is over. */
function* emptyAfterFight(before: World): Rule {
  const world = yield* now()
  if (!fightHasEnded(before, world)) return
  for (const zone of world.effects.filter(
    ({ kind, tick, targets }) => kind === 'zone' && tick && targets.length > 0,
  )) {
    yield* concerning(zone, setMembers(zone, []))
    yield* say(phrase`Everyone leaves ${zone}`)
  }
}

/** What a zone put on a creature ends, or begins to wear off, once the creature is out of it. */
export function* endOutsideZones(before: World): Rule {
  yield* emptyAfterFight(before)
  const world = yield* now()
  for (const effect of dependentEffects(world)) {
    const [who] = effect.targets
    if (!effect.within || !who) continue
    const { zone: id, lingers } = effect.within
    const zone = world.effects.find((one) => one.id === id)
    if (zone?.targets.includes(who)) continue
    const leaving = leave(effect, who, lingers, zone ? 'out of it' : 'it is gone')
    yield* incidentally(outsideOdds('', concerning(effect, leaving)))
  }
}
