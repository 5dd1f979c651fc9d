import { fire } from '../core/dispatch'
import { aside, context, emit, now, secretly, type Context, type Rule } from '../core/rule'
import type { Audience } from '../core/values'
import type { Effect, Moment, Trigger } from '../core/world'
import { changeEffect, endEffect, onset, subjectOf } from '../effects/effects'
import { ROUND } from './duration'
import { isDue, runningFight } from './moment'

/** Something a rule set has coming, such as Source dissipating. */
export interface Timer {
  at: Moment
  label: string
  who: string | null
  trigger: Trigger
  audience?: Audience
}

/** Anything on the clock. Its label is worked out only when it is shown. */
export interface Appointment {
  at: Moment
  label(): string
  /** A tick that can kill. */
  lethal?: Effect
  run(): Rule
}

/** What a secret effect sets off is secret too. */
function follow({ label, audience }: Effect, trigger: Trigger): Rule {
  return aside(label, audience === 'gm' ? secretly(fire(trigger), { effects: true }) : fire(trigger))
}

function* expire(effect: Effect): Rule {
  const { world: before, rules } = yield* context()
  yield* endEffect(effect)
  if (effect.onEnd) yield* follow(effect, effect.onEnd)
  else yield* rules.react(before)
}

function* arrive(effect: Effect): Rule {
  const { world: before, rules } = yield* context()
  yield* onset(effect)
  yield* aside('', rules.react(before))
  if (effect.onBegin) yield* follow(effect, effect.onBegin)
}

function* strike(effect: Effect, tick: NonNullable<Effect['tick']>): Rule {
  const left = tick.left === null ? null : tick.left - 1
  yield* changeEffect(effect.id, { tick: { ...tick, left, next: (yield* now()).clock + ROUND } })
  yield* follow(effect, tick.trigger)
  if (left !== null && left <= 0) yield* endEffect(effect)
}

/** Everything that will fall due, in no order. */
export function appointments({ world, rules }: Omit<Context, 'override'>): Appointment[] {
  const all: Appointment[] = []
  const slots = runningFight(world)?.slots
  for (const effect of world.effects) {
    const { begins, ends, tick } = effect
    const label = (verb: string) => (): string => `${subjectOf(world, effect)}${effect.label} ${verb}`
    if (begins) {
      all.push({ at: begins, label: label('begins'), run: () => arrive(effect) })
      continue
    }
    if (ends)
      all.push({ at: ends, label: label(effect.onEnd ? 'falls due' : 'ends'), run: () => expire(effect) })
    if (tick) {
      const slot = slots?.find(({ creature }) => creature === effect.targets[0])?.id ?? null
      const lethal = tick.lethal ? effect : undefined
      all.push({
        at: { seconds: tick.next, slot },
        label: label('(each round)'),
        lethal,
        run: () => strike(effect, tick),
      })
    }
  }
  for (const { at, label, trigger } of rules.timers(world))
    all.push({ at, label: () => label, run: () => fire(trigger) })
  return all
}

export function earliest(all: readonly Appointment[]): Appointment | undefined {
  return all.reduce<Appointment | undefined>(
    (first, one) => (first && first.at.seconds <= one.at.seconds ? first : one),
    undefined,
  )
}

/** Runs all that is due now, and gives back the ticks among them that can kill. */
export function* runDue(): Rule<Effect[]> {
  const lethal: Effect[] = []
  for (;;) {
    const present = yield* context()
    const due = earliest(appointments(present).filter(({ at }) => isDue(present.world, at)))
    if (!due) return lethal
    if (due.lethal) lethal.push(due.lethal)
    yield* due.run()
  }
}

export function* moveClock(to: number): Rule {
  if (to !== (yield* now()).clock) yield* emit({ type: 'clock-moved', to })
}
