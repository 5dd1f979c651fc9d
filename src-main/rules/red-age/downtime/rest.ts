import { z } from 'zod'
import { command } from '../../core/engine/command'
import { LIMITS } from '../../core/basics/limits'
import { phrase } from '../../core/journal/phrase'
import { outsideOdds, now, refuse, type Rule } from '../../core/engine/rule'
import type { RuleSet } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import { say, title } from '../../core/engine/narrate'
import { id } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { effect } from '../../commands/effects'
import { changeEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { company, gatherToRest } from '../../downtime/resting'
import { clockText } from '../../time/dates'
import { DAY, durationText, HOUR, MINUTE } from '../../time/duration'
import { readyToPassTime, passTime } from '../../downtime/pass-time'
import { keptAwake } from '../casting/held-spells'
import { mend, mendFully, mending, mendOvernight, type Mending } from './mending'
import { convertReserve, recover, recoverOvernight, rollsEachNight } from './recovery'
import { EXTENDED_REST, LONG_REST, SHORT_REST } from '../settings'
import { character, restKind, type RestKind, type Sheet } from '../character/sheet'

export function restSeconds(world: World, kind: RestKind): number {
  if (kind === 'short') return setting(world, SHORT_REST) * MINUTE
  return kind === 'long' ? setting(world, LONG_REST) * HOUR : setting(world, EXTENDED_REST) * DAY
}

export function* fallAsleep(sleepers: string[], keep: string[]): Rule {
  const kept = new Set<string>()
  for (const ref of keep) kept.add((yield* effect(ref)).id)
  for (const sleeper of sleepers) {
    for (const spell of keptAwake(yield* now(), sleeper)) {
      if (kept.has(spell.id))
        yield* say(phrase`${spell} is kept through sleep`, {
          who: sleeper,
          ruling: 'long-rest',
        })
      else yield* endEffect(spell, 'its caster sleeps')
    }
    for (const casting of effectsOfKind(yield* now(), sleeper, 'long-casting')) {
      const { id, source, targets, onEnd } = casting
      if (source === sleeper || kept.has(id) || onEnd?.type !== 'finish-casting') continue
      yield* changeEffect(id, {
        targets: targets.filter((one) => one !== sleeper),
        onEnd: { ...onEnd, helpers: onEnd.helpers.filter((one) => one.who !== sleeper) },
      })
      yield* say(phrase`Asleep, and no longer helping with ${casting}`, {
        who: sleeper,
        ruling: 'casting-time',
      })
    }
  }
}

export const night: RuleSet['night'] = {
  seconds: (world) => restSeconds(world, 'long'),
  fallAsleep: (sleepers) => fallAsleep(sleepers, []),
  *wake(who): Rule {
    yield* recover(who, 'long')
    yield* mendOvernight(who)
  },
}

function* sayTimeSince(start: number): Rule {
  const { clock } = yield* now()
  yield* say(`After ${durationText(clock - start)} it is ${clockText(yield* now(), clock)}`)
}

function* finish(who: string, kind: RestKind, typed: Mending[]): Rule {
  yield* recover(who, kind)
  const own = typed.filter((one) => one.who === who)
  for (const amounts of own) yield* mend(amounts)
  if (own.length === 0 && kind !== 'short') yield* kind === 'long' ? mendOvernight(who) : mendFully(who)
}

/** An Extended Rest goes night by night. False when the clock was stopped short. */
export function* restThrough(
  kind: RestKind,
  resting: string[],
  typed: Mending[],
  since?: number,
): Rule<boolean> {
  const seconds = restSeconds(yield* now(), kind)
  const stages = kind === 'extended' ? seconds / DAY : 1
  const start = since ?? (yield* now()).clock
  for (let stage = 1; stage <= stages; stage++) {
    const { halted } = yield* passTime(seconds / stages, start)
    if (halted) {
      yield* sayTimeSince(start)
      if (stage > 1)
        for (const one of resting) {
          yield* convertReserve(one)
          yield* mendOvernight(one, stage - 1)
        }
      return false
    }
    // What follows is filed under a heading of its own, and not under the time of the last timer.
    const world = yield* now<Sheet>()
    if (stage === stages) yield* sayTimeSince(start)
    else if (stage === 1) yield* say('Night 1')
    else if (world.creatures.some((one) => resting.includes(one.id) && rollsEachNight(world, one)))
      yield* outsideOdds('', say(`Night ${stage}`))
    for (const one of resting) yield* stage < stages ? recoverOvernight(one) : finish(one, kind, typed)
  }
  return true
}

export const rest = command(
  'rest',
  {
    kind: restKind,
    ...company,
    /** Held spells and long castings that sleep does not end. */
    keep: z.array(id).max(LIMITS.targets).default([]),
    recover: z.array(mending).max(LIMITS.targets).default([]),
  },
  function* (args): Rule {
    const resting = yield* gatherToRest(args)
    const typed: Mending[] = []
    for (const amounts of args.recover) {
      const subject = yield* character(amounts.who)
      if (!resting.includes(subject.id))
        yield* refuse('not-resting', `${subject.name} is not resting, so recovers nothing.`)
      typed.push({ ...amounts, who: subject.id })
    }
    yield* title(`${capitalised(args.kind)} Rest`)
    yield* readyToPassTime()
    if (args.kind !== 'short') yield* fallAsleep(resting, args.keep)
    if (!(yield* restThrough(args.kind, resting, typed)))
      yield* say('The rest was cut short, and its unfinished part gives nothing', {
        tone: 'warn',
        ruling: 'long-rest',
      })
  },
)
