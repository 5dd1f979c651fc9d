/** A rest as it goes on. Each part of it gives what its hours add to those before, so a break loses nothing. */
import { clamp, sum } from '../../core/basics/values'
import { now } from '../../core/engine/rule'
import type { RuleSet } from '../../core/engine/rule-set'
import { settle } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { passTime, stopEarly, type Passage } from '../../downtime/pass-time'
import { allEffectsOn } from '../../effects/effects'
import { regainUses } from '../../pathfinder/abilities/uses'
import { healNaturally } from '../../pathfinder/health/afflictions'
import { restFromFatigue } from '../../pathfinder/health/fatigue'
import { levelOf } from '../../pathfinder/sheet/sheet'
import { DAY, HOUR } from '../../time/duration'
import { character } from '../sheet'
import { shedStrain } from '../source/strain'
import type { Rest } from '../stored'

export const NIGHT = 8 * HOUR

/** A whole day of rest is worth two nights. */
export function nightsIn(seconds: number): number {
  return 2 * Math.floor(seconds / DAY) + Number(seconds % DAY >= NIGHT)
}

/** The soonest that a rest has given so many. */
export function timeForNights(nights: number): number {
  return Math.floor(nights / 2) * DAY + (nights % 2) * NIGHT
}

/** The next point in a rest at which it heals. */
export function nextHealing(passed: number): number {
  const day = Math.floor(passed / DAY) * DAY
  return day + (passed - day < NIGHT ? NIGHT : DAY)
}

/** `from` and `to` are the seconds slept so far. */
function* recover(who: string, from: number, to: number, tended = false): Rule {
  const subject = yield* character(who)
  if (subject.sheet.strain > 0) yield* shedStrain(who, Math.floor(to / HOUR) - Math.floor(from / HOUR))
  const nights = (nightsIn(to) - nightsIn(from)) * (tended ? 2 : 1)
  if (Math.floor(to / HOUR) > Math.floor(from / HOUR)) yield* restFromFatigue(who, nights > 0)
  if (nights === 0) return
  yield* healNaturally(who, nights * Math.max(1, levelOf(subject)), nights)
  yield* regainUses(who)
}

export const night: RuleSet['night'] = { seconds: () => NIGHT, wake: (who) => recover(who, 0, NIGHT) }

function slept({ watches, seconds }: Rest, who: string, passed: number): number {
  const length = seconds / watches.length
  const awake = watches.map((turn, place) => ({
    amount: turn.includes(who) ? clamp(passed - place * length, 0, length) : 0,
  }))
  return passed - sum(awake)
}

/** Those who are still there to rest. */
export function sleepersOf(world: World, { sleepers }: Pick<Rest, 'sleepers'>): string[] {
  return sleepers.filter((who) => world.creatures.some(({ id, status }) => id === who && status === 'active'))
}

function* sleepFor(rest: Rest, seconds: number, since: number): Rule<Passage & { rest: Rest }> {
  const passage = yield* passTime(seconds, since)
  const passed = rest.passed + passage.seconds
  for (const who of sleepersOf(yield* now(), rest))
    yield* recover(who, slept(rest, who, rest.passed), slept(rest, who, passed), rest.tended.includes(who))
  yield* settle()
  return { ...passage, rest: { ...rest, passed } }
}

/** Whatever strikes by the day must meet them as each day has left them. */
function isSomeoneIll(world: World, { sleepers }: Rest): boolean {
  return sleepers.some((who) => allEffectsOn(world, who).some(({ tick }) => tick))
}

/** Up to so many seconds from its start, unless the clock stops first. */
export function* sleepUntil(
  begun: Rest,
  until: number,
  since: number,
): Rule<Omit<Passage, 'seconds'> & { rest: Rest }> {
  for (let rest = begun; ;) {
    const end = isSomeoneIll(yield* now(), rest) ? nextHealing(rest.passed) : until
    const part = yield* sleepFor(rest, Math.min(until, end) - rest.passed, since)
    rest = part.rest
    if (part.halted || rest.passed >= until) return part
    if (!part.trouble) continue
    yield* stopEarly(since, part.trouble)
    return { ...part, halted: true }
  }
}
