/** What the switches that an attack is `using` make of its swings. */
import { z } from 'zod'
import type { Planned } from '../../attacks/attack'
import { name, who, type Part } from '../../core/basics/values'
import { listed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { title } from '../../core/engine/narrate'
import { context, forbid, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { Moment, World } from '../../core/world/world'
import { need } from '../../creatures/fields'
import { nearestNames } from '../../effects/conditions'
import { beginEffect, effectsOfKind } from '../../effects/effects'
import type { Attack } from '../../notation/attacks'
import { ROUND } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { requireReady, spendUses } from '../abilities/uses'
import { featKey } from '../notation/feats'
import { hasFeature } from '../sheet/features'
import { changeSheet, character, levelOf, type Character } from '../sheet/sheet'
import { unappliedOnAttack } from '../sheet/unapplied-feats'
import { cannotAct, stoppedBy } from '../stats/actions'
import { needGrip, strengthShare } from './grip'
import { flankingProof } from './sneak-attack'
import { isOpenTo, isPrinted, misfitSwitch, switchesOf, type Switch } from './switches'

export const switchArgs = {
  /** Switches, by name. */
  using: z.array(name).max(20).default([]),
  damageBonus: z.int().min(-100).max(100).default(0),
}
type Plan = Planned<Character, { full: boolean; using: string[]; damageBonus: number }>

export function isUsing({ args }: Plan, switchName: string): boolean {
  return args.using.some((one) => featKey(one) === featKey(switchName))
}

function* switchNamed(attacker: Character, wanted: string): Rule<Switch> {
  const all = switchesOf(attacker)
  const found = all.find((one) => featKey(one.name) === featKey(wanted))
  if (found) return found
  const nearest = listed(
    nearestNames(
      all.map(({ label }) => label),
      wanted,
    ),
  )
  return yield* refuse('no-feat', `An attack has no switch called “${wanted}”. The nearest are ${nearest}.`)
}

function* grown(attacker: Character, one: Switch): Rule<Switch> {
  if (!one.grows) return one
  const bab = yield* need(attacker.id, 'bab', levelOf(attacker))
  const times = (amount = 0): number => amount * (1 + Math.floor(Math.max(0, bab) / 4))
  return { ...one, toHit: times(one.toHit), toDamage: times(one.toDamage), ownAc: times(one.ownAc) }
}

function* checkedSwitches(planned: Plan): Rule<Switch[]> {
  const { attacker, swings, args } = planned
  const found = new Map<string, Switch>()
  for (const wanted of args.using) {
    const one = yield* switchNamed(attacker, wanted)
    const lack = swings[0] && misfitSwitch(one, swings[0].attack, args.full)
    if (lack) yield* refuse('bad-input', `${one.label} needs ${lack}.`)
    if (!isOpenTo(attacker, one)) yield* forbid('no-feat', `${attacker.name} does not have ${one.needs}.`)
    if (one.excludes && isUsing(planned, one.excludes))
      yield* forbid('bad-input', `${one.label} does not go with “${one.excludes}”.`)
    if (one.limited) yield* requireReady(attacker, one.limited)
    found.set(one.name, yield* grown(attacker, one))
  }
  return [...found.values()]
}

function isInForce(world: World, attacker: Character, one: Switch): boolean {
  return effectsOfKind(world, attacker.id, 'switch').some(({ data }) => data.of === one.name)
}

/** A dodge bonus is paid for until the next turn, so its effect holds the penalty once it has begun. */
const isPaidFor = ({ ownAc = 0, toHit = 0 }: Switch): boolean => ownAc > 0 && toHit < 0

function withFigures(world: World, planned: Plan, switches: Switch[], attack: Attack): Attack {
  const { attacker, args } = planned
  const used = switches.filter((one) => !isPrinted(attacker, one, attack))
  const parts = (amountOf: (one: Switch) => number | undefined): Part[] =>
    used.map((one) => ({ label: one.label, amount: amountOf(one) ?? 0 })).filter(({ amount }) => amount !== 0)
  const weight = ({ grows, kind }: Switch): number =>
    !grows ? 1 : attack.touch ? 0 : kind === 'melee' ? strengthShare(world, attacker, attack) : 1
  return {
    ...attack,
    extra: [...attack.extra, ...used.flatMap(({ extra = [] }) => extra)],
    // A line that ends "plus 2d6 sneak attack" must not ask the GM to add it again.
    riders: attack.riders.filter((words) => !/sneak/i.test(words) || !hasFeature(attacker, 'sneak attack')),
    adds: {
      toHit: parts((one) => (isPaidFor(one) && isInForce(world, attacker, one) ? 0 : one.toHit)),
      toDamage: [
        ...parts((one) => (one.toDamage ?? 0) * weight(one)),
        ...(args.damageBonus ? [{ label: 'GM’s bonus', amount: args.damageBonus }] : []),
      ],
      toAc: parts(({ cover }) => cover),
      dice: used.reduce((all, { dice = 0 }) => all + dice, 0),
    },
  }
}

export interface Switched {
  /** Those that count. */
  switches: Switch[]
  /** For the GM: what was asked for and does not count, or is not applied. */
  notes: string[]
}

export function* withSwitches<Own extends Plan>(planned: Own): Rule<Own & Switched> {
  const { attacker, target, args } = planned
  const asked = yield* checkedSwitches(planned)
  const unflanked = isUsing(planned, 'flanking') && flankingProof(yield* context(), attacker, target)
  const switches = asked.filter((one) => !unflanked || one.name !== 'flanking')
  const [first] = planned.swings
  const more = switches.flatMap((one) =>
    one.swing && first && !isPrinted(attacker, one, first.attack) ? first : [],
  )
  if (switches.some(({ grows, kind, toDamage }) => grows && toDamage && kind === 'melee'))
    for (const { attack } of planned.swings) yield* needGrip(attacker, attack)
  const world = yield* now()
  const attacks = new Map(
    planned.swings.map(({ attack }) => [attack, withFigures(world, planned, switches, attack)]),
  )
  const tags = ['attack', first?.attack.kind ?? '', args.full ? 'full' : '', ...asked.map((one) => one.name)]
  return {
    ...planned,
    swings: [...more, ...planned.swings].map((one) => ({
      ...one,
      attack: attacks.get(one.attack) ?? one.attack,
    })),
    switches,
    notes: [
      unflanked && `${target.name} cannot be flanked: ${unflanked}`,
      unappliedOnAttack(attacker, tags),
    ].flatMap((note) => note || []),
  }
}

/** The creature's next attack in the window starts with these. Those that did not fit this one stay as they were. */
export function* rememberSwitches(planned: Plan): Rule {
  const { attacker, swings, args } = planned
  const before = attacker.sheet.switches ?? []
  const switches = switchesOf(attacker)
    .filter(({ kept }) => kept === 'always')
    .filter((one) =>
      swings[0] && misfitSwitch(one, swings[0].attack, args.full)
        ? before.includes(one.name)
        : isUsing(planned, one.name),
    )
    .map((one) => one.name)
  if (switches.join() !== before.join()) yield* changeSheet(attacker.id, { switches })
}

/** Spends their uses. What they do to the attacker's own AC lasts until its next turn. */
export function* beginSwitchEffects({ attacker, swings, switches }: Plan & Switched): Rule {
  for (const one of switches) {
    const { label, ownAc, toHit = 0, kind } = one
    if (one.limited) yield* spendUses(attacker, one.limited)
    const printed = swings[0] && isPrinted(attacker, one, swings[0].attack)
    if (!ownAc || printed || isInForce(yield* now(), attacker, one)) continue
    const rolls = !isPaidFor(one)
      ? []
      : kind
        ? ([`${kind}-attack`, ...(kind === 'melee' ? (['cmb'] as const) : [])] as const)
        : (['attack'] as const)
    yield* beginEffect({
      label,
      targets: [attacker.id],
      source: attacker.id,
      modifiers: [
        { stat: 'ac', amount: ownAc, ...(ownAc > 0 && { type: 'dodge' }) },
        ...rolls.map((stat) => ({ stat, amount: toHit })),
      ],
      data: { kind: 'switch', of: one.name },
      lasts: untilNextTurn(yield* now(), attacker.id),
      ruling: 'switches',
    })
  }
}

/** Out of its turn, as in an attack of opportunity, that may be less than a round away. */
function untilNextTurn(world: World, who: string): Moment | number {
  const fight = runningFight(world)
  const slot = fight?.slots.find(({ creature }) => creature === who)
  if (!fight || !slot) return ROUND
  return { seconds: world.clock + (slot.reached < fight.round ? 0 : ROUND), slot: slot.id }
}

const TOTAL_DEFENCE = { kind: 'switch', of: 'total defence' } as const

export function isInTotalDefence(world: World, who: string): boolean {
  return effectsOfKind(world, who, 'switch').some(({ data }) => data.of === TOTAL_DEFENCE.of)
}

export const totalDefence = command('total-defence', { who }, function* (args): Rule {
  const subject = yield* character(args.who)
  const world = yield* now()
  yield* title(`${subject.name} takes total defence`, subject.id)
  if (isInTotalDefence(world, subject.id))
    yield* refuse('no-change', `${subject.name} is in total defence already.`)
  const reasons = [
    ...cannotAct(world, subject),
    ...stoppedBy(world, subject.id, 'attacking'),
    ...effectsOfKind(world, subject.id, 'switch').map(({ label }) => label),
  ]
  if (reasons.length > 0)
    yield* forbid(
      'cannot-act',
      `${subject.name} cannot take total defence: ${listed(reasons).toLowerCase()}.`,
    )
  yield* beginEffect({
    label: 'Total defence',
    targets: [subject.id],
    source: subject.id,
    modifiers: [{ stat: 'ac', amount: 4, type: 'dodge' }],
    data: TOTAL_DEFENCE,
    lasts: untilNextTurn(world, subject.id),
    ruling: 'switches',
  })
})
