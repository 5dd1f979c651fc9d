import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { id } from '../core/basics/values'
import { title, verdict } from '../core/engine/narrate'
import { believedWorld } from '../core/engine/players-world'
import type { Ailment, Regimen } from '../core/engine/recovery'
import { context, now, refuse } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import { settled } from '../core/engine/settle'
import type { Rule } from '../core/engine/steps'
import { orElse, phrase } from '../core/journal/phrase'
import type { Effect, World } from '../core/world/world'
import { creatures } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { allEffectsOn } from '../effects/effects'
import { harmOf } from '../effects/harm'
import { DAY, durationText, ROUND } from '../time/duration'
import { withNetCounts } from './net-counts'
import { passTime, readyToPassTime, sayTheTime, stopEarly } from './pass-time'
import { company, gatherToRest } from './resting'

export const untilFitArgs = z.object({
  ...company,
  /** What is not waited for: a character's id and an ailment's key, with a space between. Or a key alone, for everyone. */
  ignoring: z.array(id).max(LIMITS.targets).default([]),
  /** It also waits for what the players do not know of, which the length of the rest may give away. */
  secrets: z.boolean().default(false),
})
export type UntilFitArgs = z.infer<typeof untilFitArgs>

export const LONGEST_REST = LIMITS.nights * DAY

export interface Convalescence extends Pick<UntilFitArgs, 'ignoring' | 'secrets'> {
  resting: readonly string[]
  regimen: Regimen
}

export function asCounted(world: World, secrets: boolean): World {
  return secrets ? world : believedWorld(world)
}

function byItsTime({ id, label, ends }: Effect): Ailment {
  return { key: id, label, mends: ends?.seconds ?? 'never' }
}

/** For a world that has been through `asCounted`. */
export function ailmentsOf(
  { world, rules }: Pick<Context, 'world' | 'rules'>,
  regimen: Regimen,
  who: string,
): Ailment[] {
  const subject = world.creatures.find(({ id }) => id === who)
  if (subject?.status !== 'active') return []
  const own = regimen.ailments(world, subject)
  const others = allEffectsOn(world, who).filter(
    (effect) => harmOf(rules, effect) && !own.some(({ key }) => key === effect.id),
  )
  return [...own, ...others.map(byItsTime)]
}

export function isIgnored(ignoring: readonly string[], who: string, { key }: Pick<Ailment, 'key'>): boolean {
  return ignoring.includes(key) || ignoring.includes(`${who} ${key}`)
}

/** What the rest goes on for. */
export function waitedFor(
  table: Pick<Context, 'world' | 'rules'>,
  plan: Convalescence,
  since: number,
): Ailment[] {
  const counted = { ...table, world: asCounted(table.world, plan.secrets) }
  return plan.resting.flatMap((who) =>
    ailmentsOf(counted, plan.regimen, who).filter(
      (one) =>
        one.mends !== 'never' &&
        !(typeof one.mends === 'number' && one.mends - since > LONGEST_REST) &&
        !isIgnored(plan.ignoring, who, one),
    ),
  )
}

/** False if it stopped short. */
function* convalesce(plan: Convalescence): Rule<boolean> {
  const start = yield* now()
  for (;;) {
    const present = yield* context()
    const { clock, followUps } = present.world
    const wanted = waitedFor(present, plan, start.clock)
    if (wanted.length === 0) return true
    const question = followUps.find(({ id }) => !start.followUps.some((one) => one.id === id))
    const why = question ?? (clock - start.clock >= LONGEST_REST && 'That is as long as one rest can be')
    if (why) {
      yield* stopEarly(start.clock, phrase`${why}`)
      return false
    }
    const ends = wanted.flatMap(({ mends }) => (typeof mends === 'number' ? mends : []))
    const goesOn =
      ends.length < wanted.length
        ? yield* settled(plan.regimen.stretch(wanted, start.clock))
        : !(yield* passTime(Math.max(ROUND, Math.max(...ends) - clock), start.clock, { awake: true })).halted
    if (!goesOn) return false
  }
}

/** `begin` is whatever comes once it is known that the rest can be taken, such as a carer's check. */
export function* restUntilFit(args: UntilFitArgs, begin: (resting: string[]) => Rule<Regimen>): Rule {
  const resting = yield* gatherToRest(args)
  yield* readyToPassTime()
  const { clock: since } = yield* now()
  const plan = { ...args, resting, regimen: yield* begin(resting) }
  if (waitedFor(yield* context(), plan, since).length === 0)
    yield* refuse('no-change', 'Nobody has anything left that such a rest would mend.')
  const { result: fit, tell } = yield* withNetCounts(convalesce(plan))
  yield* title(`The party rests for ${durationText((yield* now()).clock - since)}`)
  yield* sayTheTime()
  yield* tell
  if (!fit) return
  const { world, rules } = yield* context()
  const counted = { world: believedWorld(world), rules }
  const ailing = (yield* creatures(resting)).filter(
    ({ id }) => ailmentsOf(counted, plan.regimen, id).length > 0,
  )
  const but = orElse(
    phrase`As fit as this rest makes them: something still ails ${namesOf(ailing)}`,
    'Rested',
  )
  yield* verdict(ailing.length > 0 ? but : 'Everyone is fit', 'good')
}
