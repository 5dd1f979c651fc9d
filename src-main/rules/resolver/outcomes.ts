/** What one target gets of a delivery's outcomes. */
import { alterations } from '../core/basics/alterations'
import { amountText, quantityOf } from '../core/basics/amount'
import { sum } from '../core/basics/values'
import type { AbilityLoss } from '../core/engine/game'
import { say } from '../core/engine/narrate'
import { context } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import type { Creature, Effect } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { need } from '../creatures/fields'
import { beginEffect } from '../effects/effects'
import { endOn } from '../effects/endings'
import { liftConditions } from '../effects/lift'
import { TEMP_HP } from '../party/wounds'
import { ROUND } from '../time/duration'
import { amountOf, rollAltered, rollOutcome, spanOf, type Resolving, type WithAmount } from './amounts'
import { reduce, type Incoming } from './blow'
import { defencesOf, drawOn } from './defences'
import { flatDc, type Delivery } from './delivery'
import { dispel } from './dispel'
import { keep, landedOn, planOf, recurring, type Kept } from './lasting'
import { ABILITIES, isLasting, type Outcome, type OutcomeOf } from './outcome'
import type { Reach } from './reach'
import { dcFor, incoming, isAimed, shareOf, timesOf, type Struck } from './rolls'
import { tagsOf } from './tags'

/** A delivery while it lands, with all that it has done so far. */
export interface Landing extends Resolving {
  kept: Kept[]
  effects: Effect[]
  /** The d20 of a zone's maneuver. */
  natural?: number
}

/** The most damage that leaves it 1 hit point. */
export function lastHitPoint({ world, rules }: Context, subject: Creature): number {
  return Math.max(0, (rules.hitPoints(world, subject)?.current ?? Infinity) - 1)
}

/** Gives back the damage that was taken. */
function* takeBlow({ shielded }: Delivery, who: string, blow: Incoming[], spares = false): Rule<number> {
  const present = yield* context()
  const pieces = reduce(defencesOf(present, yield* creature(who)), blow)
  for (const { text, steps } of pieces) {
    const secret = steps.some(({ by }) => by?.effect?.audience === 'gm')
    if (steps.some(({ by }) => by ?? shielded?.includes(who)))
      yield* say(text, { who, audience: secret ? 'gm' : undefined })
    for (const { by, stopped } of steps) if (by) yield* drawOn(by, who, stopped)
  }
  let room = spares ? lastHitPoint(present, yield* creature(who)) : Infinity
  if (sum(pieces) > room) yield* say('It leaves 1 hit point', { who })
  for (const piece of pieces) room -= piece.amount = Math.min(piece.amount, room)
  const amount = sum(pieces)
  if (amount === 0) return 0
  yield* present.rules.game.hurt(who, { amount, pieces: pieces.filter((piece) => piece.amount > 0) })
  if (!blow.every(({ tags }) => tags.includes('bleed'))) yield* endOn('damage', who)
  return amount
}

/** Damage that comes again each round, as acid arrow's does. */
function* repeatDamage(
  landing: Landing,
  { amount, type, nonlethal, repeats }: OutcomeOf<'damage'>,
  who: string,
): Rule {
  const { delivery } = landing
  const times = Math.floor(((repeats && (yield* spanOf(landing, repeats)).seconds) || 0) / ROUND)
  if (times === 0) return
  const outcomes: Outcome[] = [
    { kind: 'damage', amount, ...(type && { type }), ...(nonlethal && { nonlethal }) },
  ]
  const tick = recurring({ ...landedOn(who, delivery), outcomes }, { times })
  const plan = planOf(delivery, { seconds: null, until: '' })
  landing.effects.push(yield* beginEffect({ ...plan, note: '', targets: [who], tick }))
}

/** As when a creature is on fire. */
function* beginOngoing(
  landing: Landing,
  { amount, type, rounds, save, dc }: OutcomeOf<'ongoing-damage'>,
  who: string,
): Rule {
  const { delivery } = landing
  const each: Delivery = {
    ...landedOn(who, delivery),
    outcomes: [{ kind: 'damage', amount, ...(type && { type }) }],
    ...(save && { save, dc: dc === undefined ? delivery.dc : flatDc(quantityOf(dc, delivery.scale)) }),
  }
  const times = rounds === undefined ? undefined : Math.max(1, quantityOf(rounds, delivery.scale))
  const tick = recurring(each, { times, ...(save && { cure: 1 }) })
  const plan = planOf(delivery, { seconds: null, until: '' })
  const label = `${plan.label} (${type === 'fire' ? 'on fire' : (type ?? 'damage')})`
  landing.effects.push(yield* beginEffect({ ...plan, label, targets: [who], tick }))
}

/** The caster gains what the victim has lost, as far as it took to kill them. */
function* feed(landing: Landing, lasts: string, victim: string, taken: number): Rule {
  const { who } = landing.delivery
  if (!who || taken === 0) return
  const con = yield* need(victim, 'con', 10)
  const { world, rules } = yield* context()
  const left = rules.hitPoints(world, yield* creature(victim))?.current ?? 0
  const amount = taken + Math.min(0, left + con)
  if (amount <= 0) return
  const span = yield* spanOf(landing, lasts)
  landing.kept.push({
    who,
    conditions: [],
    defences: [],
    modifiers: [{ stat: TEMP_HP, amount }],
    ...span,
    shared: false,
  })
}

function* restore(
  delivery: Delivery,
  { abilities = ABILITIES, amount, drain }: OutcomeOf<'restores'>,
  who: string,
): Rule {
  const points =
    amount === undefined
      ? Infinity
      : sum(yield* rollAltered(delivery, amount, 'ability restored', 'Points restored'))
  const losses = abilities.map((ability): AbilityLoss => ({
    ability,
    how: drain ? 'drain' : 'damage',
    points,
  }))
  yield* (yield* context()).rules.game.restoreAbilities?.(who, losses) ?? []
}

/** All the damage lands as one blow, where the last of it stands. Gives back how much was taken. */
export function* applyOutcomes(landing: Landing, reach: Reach, { fate, critical }: Struck): Rule<number> {
  const { delivery } = landing
  const { game } = (yield* context()).rules
  const who = reach.target.id
  const got = reach.outcomes.filter((one) => shareOf(delivery, one, fate) > 0)
  const blow: Incoming[] = []
  const losses: AbilityLoss[] = []
  let taken = 0
  for (const one of got) {
    const share = shareOf(delivery, one, fate)
    const points = function* (of: WithAmount): Rule<number> {
      return Math.max(0, Math.floor(sum(yield* amountOf(landing, of)) * share))
    }
    if (one.kind === 'condition' && one.condition === 'dead' && game.kill)
      yield* game.kill(who, delivery.name)
    else if (isLasting(one)) landing.kept.push(...(yield* keep(landing, one, reach, share, landing.kept)))
    else if (one.kind === 'ends-conditions') yield* liftConditions(who, one.conditions, delivery.name)
    else if (one.kind === 'dispel') yield* dispel(landing, one, who)
    else if (one.kind === 'ongoing-damage') yield* beginOngoing(landing, one, who)
    else if (one.kind === 'restores') yield* restore(delivery, one, who)
    else if (one.kind === 'affliction')
      yield* (
        game.afflict?.(
          who,
          one.affliction,
          sum(dcFor(delivery, reach)),
          delivery.who,
          alterations.parse(delivery),
        ) ?? []
      )
    else if (one.kind === 'roll-bonus') continue
    else if (one.kind === 'bleed')
      yield* game.bleed?.(who, one.ability ?? 'hp', amountText(one.amount, delivery.scale)) ?? []
    else if (one.kind === 'healing')
      yield* game.heal(
        who,
        yield* points(one),
        delivery.kind !== 'call' || tagsOf(delivery).includes('magic'),
      )
    else if (one.kind === 'ability-damage')
      losses.push({ ability: one.ability, how: one.drain ? 'drain' : 'damage', points: yield* points(one) })
    else {
      const pieces = yield* isAimed(delivery)
        ? rollOutcome(delivery, one, timesOf(delivery, reach, critical))
        : amountOf(landing, one)
      blow.push(
        ...pieces.map(({ amount, type }) => ({
          ...incoming(delivery, one, share, type),
          amount: Math.max(0, amount),
        })),
      )
      if (one === got.findLast(({ kind }) => kind === 'damage'))
        taken = yield* takeBlow(delivery, who, blow, one.spares)
      if (one.feeds) yield* feed(landing, one.feeds, who, taken)
      if (share === 1) yield* repeatDamage(landing, one, who)
    }
  }
  if (losses.length > 0) yield* game.loseAbilities?.(who, losses) ?? []
  return taken
}
