/** Who is in a zone, and what becomes of what it put on them. */
import { fire } from '../core/engine/follow-ups'
import { say } from '../core/engine/narrate'
import { incidentally, now, outsideOdds } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Effect } from '../core/world/world'
import { durationText, rollDuration } from '../time/duration'
import { momentAfter } from '../time/moment'
import { changeEffect, concerning, effectName, setMembers } from './effects'
import { release } from './endings'

/** Whoever is new to it meets what it does to those who enter. */
export function* moveMembers(zone: Effect, members: string[]): Rule {
  yield* setMembers(zone, members)
  const { onEnter } = zone
  for (const who of members.filter((id) => !zone.targets.includes(id))) {
    const effect = (yield* now()).effects.find(({ id }) => id === zone.id)
    if (effect && onEnter) yield* concerning(effect, fire(onEnter, phrase`${effect}`, { effect, who }))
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

/** What a zone put on a creature ends, or begins to wear off, once the creature is out of it. */
export function* endOutsideZones(): Rule {
  const { effects } = yield* now()
  for (const effect of effects) {
    const [who] = effect.targets
    if (!effect.within || !who) continue
    const { zone: id, lingers } = effect.within
    const zone = effects.find((one) => one.id === id)
    if (zone?.targets.includes(who)) continue
    const leaving = leave(effect, who, lingers, zone ? 'out of it' : 'it is gone')
    yield* incidentally(outsideOdds('', concerning(effect, leaving)))
  }
}
