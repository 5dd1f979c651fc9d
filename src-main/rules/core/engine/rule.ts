import type { Report } from '../world/vocabulary'
import type { Account, Change } from '../world/events'
import type { RefusalCode } from './refusals'
import type { ChoiceValue, Form } from './requests'
import type { Context } from './rule-set'
import type { EventStep, Rule, Step } from './steps'
import type { Audience } from '../basics/values'
import type { World } from '../world/world'

export type { Context, Rule }

export function* context(): Rule<Context> {
  return (yield { kind: 'look' }) as Context
}

/** The world as it stands, with everything this action has done so far. */
export function* now<Sheet = object>(): Rule<World<Sheet>> {
  return (yield* context()).world as World<Sheet>
}

export function* emit(event: Change | Account, audience?: Audience): Rule {
  yield { kind: 'event', event, audience }
}

/** Says what happened. The rule set reacts when the engine next settles. */
export function* report(report: Report): Rule {
  yield { kind: 'report', report }
}

/** An id for the very next thing that is made. `made` is the count so far, for what has a counter of its own. */
export function* nextId(prefix: string, made?: number): Rule<string> {
  return (yield { kind: 'id', prefix, next: (made ?? (yield* now()).idsMade) + 1 }) as string
}

/** Ends the action with nothing changed: it makes no sense, so nobody can override it. */
export function* refuse(code: RefusalCode, message: string): Rule<never> {
  yield { kind: 'refuse', refusal: { code, message, overridable: false } }
  throw new Error(`The refusal "${code}" was resumed`)
}

/** The rules say no. If the GM does it anyway, the GM's journal says so and the action goes on. */
export function* forbid(code: RefusalCode, message: string): Rule {
  if ((yield* context()).override) yield* emit({ type: 'overrode', who: null, text: message }, 'gm')
  else yield { kind: 'refuse', refusal: { code, message, overridable: true } }
}

type ValueOf<Asked extends Form> = Extract<Form, { type: Asked['type'] }>['suggested']

export function* choose<Asked extends Form>(
  question: { who: string | null; purpose: string; label: string; lacking?: string },
  form: Asked,
): Rule<ValueOf<Asked>> {
  const { value } = (yield { kind: 'choice', ...question, form }) as { value: ChoiceValue }
  return value as ValueOf<Asked>
}

/** For something that the campaign lacks. The caller keeps the answer. */
export function askOnce<Asked extends Form>(
  {
    lacking,
    label = lacking,
    ...question
  }: { who: string; purpose: string; lacking: string; label?: string },
  form: Asked,
): Rule<ValueOf<Asked>> {
  return choose({ ...question, lacking, label: `${label} (asked only once)` }, form)
}

/** Names the way this action has gone, so that the odds can add up each way. */
export function* mark(outcome: string): Rule {
  yield { kind: 'mark', outcome }
}

/**
 * Consequences that lie outside the odds. Play runs them; a forecast skips them, and lists the description,
 * if there is one, with its chance.
 */
export function* outsideOdds(description: string, consequences: Rule<unknown>): Rule {
  if (yield { kind: 'outside-odds', description }) yield* consequences
}

export function* eachStep<Result>(rule: Rule<Result>, alter: (step: Step) => Step): Rule<Result> {
  let step = rule.next()
  while (!step.done) step = rule.next(yield alter(step.value))
  return step.value
}

function eachEvent<Result>(rule: Rule<Result>, alter: (step: EventStep) => EventStep): Rule<Result> {
  return eachStep(rule, (step) => (step.kind === 'event' ? alter(step) : step))
}

/** Runs a rule with every line it tells kept from the players. With `effects`, so is all that it changes, makes or leaves waiting. */
export function secretly<Result>(rule: Rule<Result>, { effects = false } = {}): Rule<Result> {
  function hide(event: Change | Account): Change | Account {
    if (event.type === 'effect-begun') return { ...event, effect: { ...event.effect, audience: 'gm' } }
    if (event.type === 'creature-added') return { ...event, creature: { ...event.creature, hidden: true } }
    if (event.type === 'follow-up-queued')
      return { ...event, followUp: { ...event.followUp, audience: 'gm' } }
    return event
  }
  if (!effects) return eachEvent(rule, (step) => ({ ...step, audience: 'gm' }))
  return eachStep(rule, (step) => {
    if (step.kind === 'roll' || step.kind === 'choice') return { ...step, secret: true }
    if (step.kind !== 'event') return step
    return { ...step, event: hide(step.event), audience: 'gm', secret: step.secret ?? !step.incidental }
  })
}

/** Runs a rule that the action did not cause, so that a secret heading does not hide its lines. */
export function incidentally<Result>(rule: Rule<Result>): Rule<Result> {
  return eachEvent(rule, (step) => ({ ...step, incidental: true }))
}
