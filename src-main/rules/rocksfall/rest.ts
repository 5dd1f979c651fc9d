import { command } from '../core/engine/command'
import { now, refuse, type Rule } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import { say, title } from '../core/engine/narrate'
import { company, gatherToRest } from '../downtime/resting'
import { clockText } from '../time/dates'
import { DAY, duration, durationText, HOUR, rollDuration } from '../time/duration'
import { readyToPassTime, passTime } from '../downtime/pass-time'
import { changeLoss } from '../pathfinder/health/ability-loss'
import { heal } from '../pathfinder/health/damage'
import { ability, levelOf } from '../pathfinder/sheet/sheet'
import { character } from './sheet'
import { shedStrain } from './source/strain'

const NIGHT = 8 * HOUR

function* recover(who: string, seconds: number): Rule {
  yield* shedStrain(who, Math.floor(seconds / HOUR))
  // A whole day of rest is worth two nights.
  const nights = 2 * Math.floor(seconds / DAY) + Number(seconds % DAY >= NIGHT)
  if (nights === 0) return
  for (const one of ability.options) yield* changeLoss(who, one, 'damage', -nights)
  yield* heal(who, nights * Math.max(1, levelOf(yield* character(who))), false)
}

export const night: RuleSet['night'] = { seconds: () => NIGHT, wake: (who) => recover(who, NIGHT) }

/** The clock moves once for everyone. A rest that is cut short gives what its hours earned. */
export const rest = command(
  'rest',
  { duration: duration.default('8 hours'), ...company },
  function* (args): Rule {
    const resting = yield* gatherToRest(args)
    const seconds = yield* rollDuration(args.duration, null)
    if (seconds === 0) yield* refuse('bad-input', 'A rest needs some time.')
    yield* readyToPassTime()
    const passed = yield* passTime(seconds)
    yield* title(`The party rests for ${durationText(passed.seconds)}`)
    const world = yield* now()
    yield* say(`It is now ${clockText(world, world.clock)}`)
    for (const id of resting) yield* recover(id, passed.seconds)
  },
)
