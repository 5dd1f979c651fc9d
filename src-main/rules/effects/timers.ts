import { fire } from '../core/engine/follow-ups'
import { context, emit, incidentally, now, outsideOdds, type Context, type Rule } from '../core/engine/rule'
import { ruleFor, settle, settled } from '../core/engine/settle'
import { inFull, phrase } from '../core/journal/phrase'
import type { Trigger } from '../core/world/vocabulary'
import type { Effect, Moment, Tick } from '../core/world/world'
import { isDown } from '../creatures/creatures'
import { durationText, ROUND } from '../time/duration'
import { isDue, runningFight } from '../time/moment'
import { changeEffect, concerning, effectName, endEffect, isReminder, onset } from './effects'

/** Anything on the clock. Its label is worked out only when it is shown. */
export interface Appointment {
  at: Moment
  label(): string
  effect?: Effect
  /** It only offers something, so it is not listed as coming. */
  offer?: boolean
  /** A tick that can kill. */
  lethal?: Effect
  run(): Rule
}

const ON_THE_CLOCK = { onTheClock: true }

function* follow(effect: Effect, trigger: Trigger, who?: string): Rule {
  yield* outsideOdds(
    effect.label,
    fire(trigger, effectName(yield* now(), effect), who ? { effect, who } : undefined),
  )
}

function* expire(effect: Effect): Rule {
  yield* isReminder(effect) ? emit({ type: 'effect-ended', id: effect.id }) : endEffect(effect)
  if (effect.onEnd) yield* follow(effect, effect.onEnd)
}

function* arrive(effect: Effect): Rule {
  yield* onset(effect)
  if (effect.onBegin) yield* follow(effect, effect.onBegin)
}

function* strike(effect: Effect, tick: Tick, who: string): Rule {
  const next = (yield* now()).clock + (tick.every ?? ROUND)
  const left = tick.left === null ? null : tick.left - 1
  const several = !tick.withSource && (tick.members ?? effect.targets.length > 1)
  const moved = { ...tick, left, ...(several ? { members: { ...tick.members, [who]: next } } : { next }) }
  yield* changeEffect(effect.id, { tick: moved })
  yield* follow({ ...effect, tick: moved }, tick.trigger, who)
  if (left !== null && left <= 0) yield* endEffect(effect)
  else if (isFutile(yield* context(), effect)) yield* endEffect(effect, 'it has done all that it can')
}

/** Once the fight is over, a bleed on the fallen would strike every round of every rest for ever. */
function isFutile(table: Context, { tick, ends, targets }: Effect): boolean {
  const { world } = table
  if (!tick?.lethal || tick.every || tick.left !== null || ends || runningFight(world)) return false
  return world.creatures.every((one) => !targets.includes(one.id) || isDown(table, one))
}

/** Everything that will fall due, in no order. What a secret effect sets off is secret too. */
export function appointments({ world, rules }: Omit<Context, 'override'>): Appointment[] {
  const all: Appointment[] = []
  const slots = runningFight(world)?.slots
  const hasDropped = (who: string): boolean =>
    world.creatures.some((one) => one.id === who && isDown({ world, rules }, one))
  // An affliction runs for days, so it counts only once it has come near to killing.
  const mayKill = (effect: Effect, { trigger }: Tick, who: string): boolean =>
    effect.kind !== 'affliction' ||
    (ruleFor(rules, trigger).fatal?.(trigger, { world, rules }, who, effect) ?? true)
  for (const effect of world.effects) {
    const { begins, ends, tick } = effect
    const add = (at: Moment, verb: string, rule: () => Rule, more?: Partial<Appointment>): unknown =>
      all.push({
        at,
        effect,
        ...more,
        label: () => inFull(phrase`${effectName(world, effect)} ${verb}`),
        run: () => concerning(effect, settled(rule(), ON_THE_CLOCK)),
      })
    if (begins) {
      add(begins, 'begins', () => arrive(effect))
      continue
    }
    for (const who of tick ? effect.targets.slice(0, tick.withSource ? 1 : undefined) : []) {
      const slot =
        slots?.find(({ creature }) => creature === (tick?.withSource ? effect.source : who))?.id ?? null
      if (!tick || (tick.waits && !slot)) continue
      const { paused } = ruleFor(rules, tick.trigger)
      if (paused?.({ world, rules }, who, effect)) continue
      const seconds = Math.max(tick.waits || paused ? world.clock : 0, tick.members?.[who] ?? tick.next)
      const often = tick.every ? `(every ${durationText(tick.every)})` : '(each round)'
      add({ seconds, slot, ...(tick.atEnd && { after: true }) }, often, () => strike(effect, tick, who), {
        lethal: tick.lethal && !hasDropped(who) && mayKill(effect, tick, who) ? effect : undefined,
        offer: tick.waits,
      })
    }
    if (ends) add(ends, effect.onEnd ? 'falls due' : 'ends', () => expire(effect))
  }
  for (const { at, label, trigger } of rules.timers(world))
    all.push({ at, label: () => inFull(label), run: () => settled(fire(trigger, label), ON_THE_CLOCK) })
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
  yield* settle()
  const lethal: Effect[] = []
  for (;;) {
    const present = yield* context()
    const due = earliest(appointments(present).filter(({ at }) => isDue(present.world, at)))
    if (!due) return lethal
    yield* incidentally(due.run())
    const next = due.effect?.kind === 'affliction' ? appointments(yield* context()) : []
    const danger = due.lethal ?? next.find((one) => one.lethal?.id === due.effect?.id)?.lethal
    if (danger) lethal.push(danger)
  }
}

export function* moveClock(to: number): Rule {
  if (to === (yield* now()).clock) return
  yield* emit({ type: 'clock-moved', to })
  yield* incidentally(settle(ON_THE_CLOCK))
}
