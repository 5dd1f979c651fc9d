import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { name } from '../core/basics/values'
import { plural } from '../core/basics/words'
import { command } from '../core/engine/command'
import { say, title, verdict } from '../core/engine/narrate'
import { context, forbid, now, refuse, type Rule } from '../core/engine/rule'
import { settled } from '../core/engine/settle'
import { orElse, phrase, type Phrase } from '../core/journal/phrase'
import type { World } from '../core/world/world'
import { party } from '../creatures/creatures'
import { effectName } from '../effects/effects'
import { appointments, earliest, moveClock, runDue } from '../effects/timers'
import { pauseFight } from '../encounter/fights'
import { clockText, dayText, timeText } from '../time/dates'
import { DAY, duration, durationText, rollDuration } from '../time/duration'
import { runningFight } from '../time/moment'
import { nextTime } from '../time/read-date'
import { isReminding } from './reminders'

export interface Passage {
  seconds: number
  /** The clock stopped short. */
  halted: boolean
  /** What stopped it, or would have if more time had been left. */
  trouble?: Phrase
}

const AWAKE = { awake: true }

/** Call once before the first `passTime` of an action. */
export function* readyToPassTime(): Rule {
  const world = yield* now()
  const fight = runningFight(world)
  const [waiting] = world.followUps
  if (waiting) yield* forbid('follow-up-waiting', `Still waiting for the GM: ${waiting.label}.`)
  if (!fight) return
  yield* forbid('fight-running', `${fight.name} is still running; passing time would pause it.`)
  yield* pauseFight(fight)
}

export function* sayTheTime(): Rule {
  const world = yield* now()
  yield* say(`It is now ${clockText(world, world.clock)}`)
}

export function* stopEarly(since: number, why: Phrase): Rule {
  const stopped = `Stopped after ${durationText((yield* now()).clock - since)}`
  yield* verdict(orElse(phrase`${stopped}. ${why}`, stopped), 'warn')
}

/**
 * Jumps from one thing due to the next, so a quiet year costs what a round does. `since` is when a longer
 * stretch began, of which this is a part. Only those who are `awake` stop for a reminder.
 */
export function* passTime(seconds: number, since?: number, { awake = false } = {}): Rule<Passage> {
  const start = yield* now()
  const end = start.clock + seconds
  for (;;) {
    const present = yield* context()
    const next = earliest(appointments(present))
    if (!next || next.at.seconds > end) break
    yield* moveClock(Math.max(present.world.clock, next.at.seconds))
    if (next.at.seconds > start.clock && !next.lethal)
      yield* say(`At ${dayText(start, next.at.seconds)} · ${timeText(next.at.seconds, true)}`, {
        audience: 'gm',
      })
    const struck = yield* runDue()
    const world = yield* now()
    const question = world.followUps.find(
      (one) => !start.followUps.includes(one) && (awake || !isReminding(one)),
    )
    const danger = struck.find(({ id }) => world.effects.some((effect) => effect.id === id))
    const why = question ?? (danger && phrase`${effectName(world, danger)} could kill`)
    if (!why) continue
    const passage = { seconds: world.clock - start.clock, halted: world.clock < end, trouble: phrase`${why}` }
    if (passage.halted) yield* stopEarly(since ?? start.clock, passage.trouble)
    return passage
  }
  yield* moveClock(end)
  return { seconds, halted: false }
}

/** One part of a longer stretch. False if the clock stopped short, or if the last part left a question open. */
function* passPart(seconds: number, start: World, manner = AWAKE): Rule<boolean> {
  const question = (yield* now()).followUps.find(({ id }) => !start.followUps.some((one) => one.id === id))
  if (!question || seconds === 0) return !(yield* passTime(seconds, start.clock, manner)).halted
  yield* stopEarly(start.clock, phrase`${question}`)
  return false
}

function* passDay(start: World): Rule<boolean> {
  const { night } = (yield* context()).rules
  const asleep = Math.min(DAY, night.seconds(start))
  if (!(yield* passPart(DAY - asleep, start))) return false
  const sleepers = party(yield* now()).map(({ id }) => id)
  if (night.fallAsleep) yield* settled(night.fallAsleep(sleepers))
  if (!(yield* passPart(asleep, start, { awake: false }))) return false
  for (const id of sleepers) yield* settled(night.wake(id))
  return true
}

function* passWithSleep(seconds: number): Rule {
  const start = yield* now()
  const days = Math.floor(seconds / DAY)
  if (days > LIMITS.nights)
    yield* refuse('too-many', `The party can sleep through at most ${LIMITS.nights} nights at a time.`)
  let nights = 0
  while (nights < days && (yield* passDay(start))) nights++
  if (nights === days) yield* passPart(seconds % DAY, start)
  if (nights > 0) yield* say(`The party slept ${plural(nights, 'night')}`, { ruling: 'sleep-each-night' })
}

export const passTimeCommand = command(
  'pass-time',
  { duration: duration.optional(), until: name.optional(), sleep: z.boolean().default(false) },
  function* (args): Rule {
    if ((args.duration === undefined) === (args.until === undefined)) {
      yield* refuse('bad-input', 'Give either how long passes or the time to wait until.')
    }
    const { clock: asked } = yield* now()
    // A day with no hour keeps the present one, so that whole days pass, each with its night.
    const seconds = args.until
      ? (yield* nextTime(args.until, asked % DAY)) - asked
      : yield* rollDuration(args.duration ?? 0, null)
    yield* readyToPassTime()
    const { clock: before } = yield* now()
    yield* args.sleep ? passWithSleep(seconds) : passTime(seconds, before, AWAKE)
    const { clock } = yield* now()
    yield* title(`Time passes: ${durationText(clock - before)}`)
    yield* sayTheTime()
  },
)
