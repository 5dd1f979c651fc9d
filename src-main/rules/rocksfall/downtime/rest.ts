import { z } from 'zod'
import { who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { title } from '../../core/engine/narrate'
import { now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { playedAs, take } from '../../core/engine/taken'
import type { World } from '../../core/world/world'
import { withNetCounts } from '../../downtime/net-counts'
import { readyToPassTime, sayTheTime } from '../../downtime/pass-time'
import { company, gatherToRest } from '../../downtime/resting'
import { dryRun } from '../../odds/dry-run'
import { healBars } from '../../pathfinder/health/heal-skill'
import { nurse } from '../../pathfinder/health/tending'
import { DAY, duration, durationText, rollDuration } from '../../time/duration'
import type { Sheet } from '../sheet'
import type { Rest } from '../stored'
import {
  asleepNow,
  breakIn,
  brokenNightCommands,
  brokenRest,
  forgetSleep,
  keepBroken,
  watchOf,
} from './broken-night'
import { NIGHT, sleepUntil } from './sleep'
import { checkWatches, nightLength, rememberWatches, tellWatches, usualWatches, watchList } from './watches'

const encounter = {
  /** An encounter breaks in halfway through this watch, counted from 1. */
  encounterIn: z.int().min(1).max(100).optional(),
  /** Or after this much more of the rest. */
  encounterAfter: duration.optional(),
}

/** Seconds from the start of the rest, or null for a quiet night. */
function* encounterAt(rest: Rest, args: z.output<z.ZodObject<typeof encounter>>): Rule<number | null> {
  const { encounterIn: watch, encounterAfter } = args
  if (watch !== undefined && encounterAfter !== undefined)
    yield* refuse('bad-input', 'Give the encounter either a watch or a time.')
  if (encounterAfter !== undefined) {
    const at = rest.passed + (yield* rollDuration(encounterAfter, null))
    const left = durationText(rest.seconds - rest.passed)
    return at < rest.seconds ? at : yield* refuse('bad-input', `The rest is over by then: it takes ${left}.`)
  }
  if (watch === undefined) return null
  const { length } = rest.watches
  if (watch > length)
    yield* refuse('bad-input', `There is no watch ${watch}: this rest has ${length || 'none'}.`)
  const end = (rest.seconds / length) * watch
  if (end <= rest.passed) yield* refuse('bad-input', `Watch ${watch} is over.`)
  return Math.floor((Math.max(rest.passed, end - rest.seconds / length) + end) / 2)
}

function* sleepOn(begun: Rest, at: number | null, heading: string): Rule {
  const { clock } = yield* now()
  const {
    result: { rest },
    tell,
  } = yield* withNetCounts(sleepUntil(begun, at ?? begun.seconds, clock))
  yield* title(`${heading} for ${durationText(rest.passed - begun.passed)}`)
  yield* sayTheTime()
  yield* tell
  yield* keepBroken(rest.passed < rest.seconds ? rest : null)
  if (rest.passed === at) yield* breakIn(rest)
}

/** Left out, they are last night's, for a rest that is a night's sleep. */
function* watchesFor(
  given: string[][] | undefined,
  sleep: number,
  resting: string[],
  sitOut: string[],
): Rule<string[][]> {
  if (given?.length && sleep >= DAY)
    yield* refuse('bad-input', 'Watches are for a night. Whole days of rest need none.')
  const world = yield* now<Sheet>()
  const usual = sleep === NIGHT && world.ruleData.watches?.kept ? usualWatches(world, resting) : []
  const turns = yield* checkWatches(given ?? (yield* take('watches', watchList, usual)), sitOut)
  if (given && (given.length > 0 || sleep === NIGHT)) yield* rememberWatches(turns)
  yield* playedAs({ watches: turns })
  return turns
}

/** The clock moves once for everyone. A rest that is cut short gives what its hours earned. */
const rest = command(
  'rest',
  {
    duration: duration.default('8 hours'),
    ...company,
    watches: watchList.optional(),
    carer: who.optional(),
    ...encounter,
  },
  function* (args): Rule {
    const joinedBy = [...args.joinedBy, ...(args.watches?.flat() ?? [])]
    const sleepers = yield* gatherToRest({ ...args, joinedBy })
    yield* readyToPassTime()
    yield* forgetSleep()
    const tended = args.carer ? yield* nurse(args.carer, sleepers) : []
    const sleep = yield* rollDuration(args.duration, null)
    if (sleep === 0) yield* refuse('bad-input', 'A rest needs some time.')
    const watches = yield* watchesFor(args.watches, sleep, sleepers, args.sitOut)
    const seconds = nightLength(sleep, watches)
    yield* tellWatches(watches, seconds / watches.length)
    const begun = { sleepers, watches, tended, seconds, passed: 0 }
    yield* sleepOn(begun, yield* encounterAt(begun, args), 'The party rests')
  },
  ({ carer, duration, watches = [] }, odds, start) => {
    if (!carer) return { showCertain: true }
    // The carer's die comes first, so no line of the rest is certain.
    const sleep = watches.length > 0 && dryRun(start, rollDuration(duration, null)).result
    const details = sleep
      ? [`With these watches the night takes ${durationText(nightLength(sleep, watches))}.`]
      : []
    return { details, bars: healBars(odds, 'healing is doubled', 'the usual healing') }
  },
)

const resumeRest = command('resume-rest', encounter, function* (args): Rule {
  const broken = brokenRest(yield* now())
  if (!broken) return yield* refuse('not-resting', 'No rest has been broken into in the last 8 hours.')
  const at = yield* encounterAt(broken, args)
  yield* readyToPassTime()
  yield* forgetSleep()
  yield* sleepOn(broken, at, 'The party rests on')
})

export const restCommands = [rest, resumeRest, ...brokenNightCommands] as const

/** What the Rest dialog opens with. */
export interface Camp {
  watches: string[][]
  /** The last night had them. */
  kept: boolean
  broken: { left: string; watch: number; watches: number; asleep: string[] } | null
}

export function campOf(world: World<Sheet>): Camp {
  const broken = brokenRest(world)
  return {
    watches: usualWatches(world),
    kept: world.ruleData.watches?.kept ?? false,
    broken: broken && {
      left: durationText(broken.seconds - broken.passed),
      watch: watchOf(broken) + 1,
      watches: broken.watches.length,
      asleep: asleepNow(world).flatMap(({ targets }) => targets),
    },
  }
}
