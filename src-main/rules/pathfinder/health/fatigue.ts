import { say } from '../../core/engine/narrate'
import { now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import { creature } from '../../creatures/creatures'
import { changeEffect, concerning, effectsOn, splitOff } from '../../effects/effects'
import { release } from '../../effects/endings'

/** An hour's rest eases exhaustion to fatigue, and a night's lifts that. What has an end of its own keeps to it. */
export function* restFromFatigue(who: string, wholeNight: boolean): Rule {
  for (const effect of effectsOn(yield* now(), who)) {
    const { id, label, kind, conditions, ends, until, tick, within } = effect
    const [condition, other] = conditions
    if (other ?? ends ?? tick ?? within ?? (until !== '' || kind === 'zone')) continue
    if (condition === 'exhausted' && !wholeNight) {
      yield* splitOff(effect, who)
      yield* changeEffect(id, { conditions: ['fatigued'], label: label === 'Exhausted' ? 'Fatigued' : label })
      yield* concerning(effect, say(phrase`${yield* creature(who)} is only fatigued now`, { who }))
    } else if (wholeNight && (condition === 'exhausted' || condition === 'fatigued'))
      yield* concerning(effect, release(effect, who, 'slept off'))
  }
}
