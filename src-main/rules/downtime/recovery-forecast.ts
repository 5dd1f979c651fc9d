/**
 * When each ailment will be mended. The regimen is run on a draft of the world with the dice left out, which times
 * all that no die decides; the rule set gives the chances of the rest.
 */
import { NEGLIGIBLE } from '../odds/enumerate'
import { drive } from '../core/engine/drive'
import type { Ailment, Course } from '../core/engine/recovery'
import { context } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import { settled } from '../core/engine/settle'
import type { Rule } from '../core/engine/steps'
import type { Effect, World } from '../core/world/world'
import { draftAnswer } from '../odds/dry-run'
import { ROUND } from '../time/duration'
import { withNetCounts } from './net-counts'
import { ailmentsOf, asCounted, isIgnored, LONGEST_REST, waitedFor, type Convalescence } from './until-fit'

/** The chance of each length of time, in seconds. */
export type Times = ReadonlyMap<number, number>

export interface Mending extends Pick<Ailment, 'key' | 'label'> {
  /** Empty if this rest never mends it. */
  times: Times
  fatal: number
  waitedFor: boolean
}

export interface Prognosis {
  characters: { who: string; mendings: Mending[]; fit: Times }[]
  /** For the whole rest. */
  fit: Times
  /** What would stop it at once. */
  urgent: Effect[]
}

const surely = (seconds: number): Times => new Map([[seconds, 1]])

/** When the last of several is done, if none bears on another. */
function latestOf(all: readonly Times[]): Times {
  if (all.length === 0) return surely(0)
  const sofar = all.map(() => 0)
  const latest = new Map<number, number>()
  let before = 0
  for (const seconds of [...new Set(all.flatMap((times) => [...times.keys()]))].sort((a, b) => a - b)) {
    const by = all.reduce(
      (product, times, place) => product * (sofar[place] = (sofar[place] ?? 0) + (times.get(seconds) ?? 0)),
      1,
    )
    if (by - before > NEGLIGIBLE) latest.set(seconds, by - before)
    before = by
  }
  return latest
}

/** Only those who rest, and nothing that would stop the clock or roll a die. */
function draftOf(world: World, resting: readonly string[]): World {
  const rests = (who: string): boolean => resting.includes(who)
  return {
    ...world,
    creatures: world.creatures.filter(({ id }) => rests(id)),
    effects: world.effects
      .filter(({ targets }) => targets.some(rests))
      .map((one) => {
        const { tick, ends } = one
        const last = tick?.left
          ? { seconds: tick.next + (tick.left - 1) * (tick.every ?? ROUND), slot: null }
          : null
        return tick ? { ...one, tick: null, ends: ends ?? (one.data ? null : last) } : one
      }),
    fights: [],
    followUps: [],
  }
}

function courseOf(start: Context, plan: Convalescence): World[] {
  const since = start.world.clock
  const course: World[] = []
  function* rest(): Rule {
    for (;;) {
      const present = yield* context()
      course.push(asCounted(present.world, plan.secrets))
      const wanted = waitedFor(present, plan, since)
      if (!wanted.some(({ mends }) => mends === 'by rest') || present.world.clock - since >= LONGEST_REST)
        return
      if (!(yield* settled(plan.regimen.stretch(wanted, since)))) return
    }
  }
  const world = draftOf(start.world, plan.resting)
  drive({ ...start, world }, withNetCounts(rest()), {
    answer: (request) => draftAnswer(request),
    outsideOdds: () => false,
  })
  return course
}

function mendingsOf({ world, rules }: Context, plan: Convalescence, course: Course, who: string): Mending[] {
  const found = new Map<string, Ailment & { last: number }>()
  for (const [last, step] of course.entries())
    for (const one of ailmentsOf({ world: step, rules }, plan.regimen, who))
      found.set(one.key, { ...one, label: found.get(one.key)?.label ?? one.label, last })
  const subject = asCounted(world, plan.secrets).creatures.find(({ id }) => id === who)
  const chances = subject
    ? plan.regimen.chances([asCounted(world, plan.secrets), ...course.slice(1)], subject)
    : []
  return [...found.values()].flatMap(({ key, label, mends, last }) => {
    const ignored = isIgnored(plan.ignoring, who, { key })
    const own = chances.filter((one) => one.key === key)
    if (own.length > 0)
      return own.map(({ times, fatal = 0, ...one }) => ({
        key,
        label: one.label ?? label,
        times,
        fatal,
        waitedFor: !ignored && mends !== 'never',
      }))
    const at = typeof mends === 'number' ? mends : course[last + 1]?.clock
    const times = at === undefined ? new Map() : surely(Math.max(0, at - world.clock))
    return {
      key,
      label,
      times,
      fatal: 0,
      waitedFor: !ignored && at !== undefined && at - world.clock <= LONGEST_REST,
    }
  })
}

export function prognosis(start: Context, plan: Convalescence): Prognosis {
  const course = courseOf(start, plan)
  const characters = plan.resting.map((who) => {
    const mendings = mendingsOf(start, plan, course, who)
    // An ailment's last line is the latest of them.
    const waits = new Map(mendings.filter((one) => one.waitedFor).map(({ key, times }) => [key, times]))
    return { who, mendings, fit: latestOf([...waits.values()]) }
  })
  const rested = surely((course.at(-1)?.clock ?? start.world.clock) - start.world.clock)
  const urgent = start.world.effects.filter(({ tick, kind }) => tick?.lethal && kind !== 'affliction')
  return { characters, fit: latestOf([rested, ...characters.map(({ fit }) => fit)]), urgent }
}
