import { command } from '../core/engine/command'
import { say, title } from '../core/engine/narrate'
import { now, refuse, type Rule } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import { passTime, readyToPassTime } from '../downtime/pass-time'
import { company, gatherToRest } from '../downtime/resting'
import { regainUses } from '../pathfinder/abilities/uses'
import { healNaturally } from '../pathfinder/health/afflictions'
import { levelOf } from '../pathfinder/sheet/sheet'
import { clockText } from '../time/dates'
import { DAY, duration, durationText, HOUR, rollDuration } from '../time/duration'
import { character } from './sheet'
import { shedStrain } from './source/strain'

const NIGHT = 8 * HOUR

function* recover(who: string, seconds: number): Rule {
  yield* shedStrain(who, Math.floor(seconds / HOUR))
  // A whole day of rest is worth two nights.
  const nights = 2 * Math.floor(seconds / DAY) + Number(seconds % DAY >= NIGHT)
  if (nights === 0) return
  yield* healNaturally(who, nights * Math.max(1, levelOf(yield* character(who))), nights)
  yield* regainUses(who)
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
