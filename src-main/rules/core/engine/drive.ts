import type { Report } from '../world/vocabulary'
import { applyEvent } from '../world/apply'
import { stamp, underHeading } from './audience'
import type { GameEvent } from '../world/events'
import { LIMITS } from '../basics/limits'
import type { Refusal } from './refusals'
import type { Answer, Request } from './requests'
import type { Context, Rule } from './rule'
import type { World } from '../world/world'

/** Whoever answers a rule: seeded dice, the GM, or the enumerator of odds. */
export interface Driver {
  /** Null leaves the question open. */
  answer(request: Request, key: string, world: World): Answer | null
  /** For an action that runs again, which keeps the ids that it made before. */
  id?(prefix: string, next: number): string
  taken?(key: string, value: unknown): void
  playedAs?(args: object): void
  /** False skips the consequences. */
  outsideOdds?(description: string): boolean
  mark?(outcome: string): void
}

export type Run<Result = unknown> = { world: World; events: GameEvent[] } & (
  | { status: 'done'; result: Result }
  | { status: 'asking'; request: Request; key: string }
  | { status: 'refused'; refusal: Refusal }
)

const ENDLESS: Refusal = {
  code: 'too-long',
  message: 'This sets off more than one action can hold. Try it in smaller steps.',
  overridable: false,
}

/** Runs a rule against a draft of the world, applying each event at once. */
export function drive<Result>(start: Context, rule: Rule<Result>, driver: Driver): Run<Result> {
  let { world } = start
  let present = start
  const events: GameEvent[] = []
  const occurrences = new Map<string, number>()
  let settled = world
  const reports: Report[] = []
  let reply: unknown
  for (let steps = 0; steps < LIMITS.steps; steps++) {
    const { done, value: step } = rule.next(reply)
    if (done) {
      const told = underHeading(events, [start.world, world])
      // Only now is it known that the heading is secret, and with it these changes.
      if (told.some((event, index) => 'secret' in event && event !== events[index]))
        world = told.reduce(applyEvent, start.world)
      return { status: 'done', result: step, world, events: told }
    }
    reply = undefined
    switch (step.kind) {
      case 'look':
        reply = present = present.world === world ? present : { ...start, world }
        break
      case 'event': {
        const event = stamp(world, step)
        events.push(event)
        world = applyEvent(world, event)
        break
      }
      case 'report':
        reports.push(step.report)
        break
      case 'unsettled':
        reply = world === settled && reports.length === 0 ? null : settled
        break
      case 'settled':
        settled = world
        reply = reports.splice(0)
        break
      case 'id':
        reply = driver.id?.(step.prefix, step.next) ?? `${step.prefix}${step.next}`
        break
      case 'taken':
        driver.taken?.(step.key, step.value)
        break
      case 'played-as':
        driver.playedAs?.(step.args)
        break
      case 'refuse':
        return { status: 'refused', refusal: step.refusal, world, events }
      case 'mark':
        driver.mark?.(step.outcome)
        break
      case 'outside-odds':
        reply = driver.outsideOdds?.(step.description) ?? true
        break
      default: {
        const key = keyOf(step, occurrences)
        reply = driver.answer(step, key, world)
        if (!reply) return { status: 'asking', request: step, key, world, events }
      }
    }
  }
  return { status: 'refused', refusal: ENDLESS, world, events }
}

/** By creature, purpose, die and occurrence, never by position, so a corrected action finds its old dice. */
function keyOf(request: Request, occurrences: Map<string, number>): string {
  const die = request.kind === 'roll' ? `${request.dice.count}d${request.dice.sides}` : request.form.type
  const stem = `${request.who ?? ''}|${request.purpose}|${die}`
  const occurrence = (occurrences.get(stem) ?? 0) + 1
  occurrences.set(stem, occurrence)
  return `${stem}|${occurrence}`
}
