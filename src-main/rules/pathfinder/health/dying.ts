import { who } from '../../core/basics/values'
import { numeral } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { queueOnce } from '../../core/engine/follow-ups'
import { say, title } from '../../core/engine/narrate'
import { now, refuse, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { beginEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { setStatus } from '../../encounter/departures'
import { changeWounds, tempHitPoints } from '../../party/wounds'
import { DYING } from '../sheet/rulings'
import { ability, character, levelOf, type Character, type Sheet } from '../sheet/sheet'
import { ABILITY_NAMES } from '../sheet/stat-names'
import type { TriggerOf } from '../sheet/stored'
import { isSpent, modifierOf, scoreOf, shiftedModifier } from '../stats/abilities'
import { check } from '../stats/checks'
import { conditionsOf } from '../stats/conditions'
import { fightsOn, hitPoints } from '../stats/hit-points'
import { total } from '../stats/totals'
import { checkFerocity } from './ferocity'

const STABILISE_DC = 10

/** With that much more damage. Penalties cannot kill, so they are left out. An NPC just drops, unless it regenerates. */
function fatalCause(world: World, subject: Character, damage = 0): string | null {
  if (isSpent(subject, 'con')) return 'Constitution is down to 0'
  const drained = conditionsOf(world, subject.id).filter(({ id }) => id === 'energy-drained').length
  if (drained > 0 && drained >= (subject.level ?? Infinity)) return 'as many negative levels as Hit Dice'
  const penalty = Math.max(0, shiftedModifier(subject, 'con', 0) - modifierOf(world, subject, 'con'))
  const current = (hitPoints(world, subject)?.current ?? Infinity) + penalty * levelOf(subject) - damage
  const mortal = subject.sheet.regeneration
    ? effectsOfKind(world, subject.id, 'regeneration-stopped').length > 0
    : subject.kind === 'pc'
  const limit = -scoreOf(subject, 'con')
  return mortal && current <= limit ? `hit points have reached ${numeral(limit)}, minus the Con score` : null
}

export function couldKill(world: World<Sheet>, id: string, damage: number): boolean {
  const [subject] = findCreatures(world, id)
  return (
    subject !== undefined &&
    fatalCause(world, subject, Math.max(0, damage - tempHitPoints(world, id))) !== null
  )
}

export function* offerDeath({ id, name }: Character, cause: string, ofWounds = false): Rule {
  const trigger = ofWounds
    ? ({ type: 'die-of-wounds', who: id } as const)
    : ({ type: 'set-status', who: id, status: 'dead' } as const)
  yield* queueOnce({ label: `${name} dies`, cause, who: id, verb: 'Confirm', trigger })
}

export const dieOfWounds: TriggerRule<TriggerOf<'die-of-wounds'>, Sheet> = {
  run: ({ who }) => setStatus(who, 'dead'),
  lapsed: ({ who }, world) => !couldKill(world, who, 0),
}

export function* becomeStable(who: string): Rule {
  for (const dying of effectsOfKind(yield* now(), who, 'dying')) yield* endEffect(dying)
  yield* beginEffect({
    label: 'Stable',
    targets: [who],
    conditions: ['stable'],
    data: { kind: 'stable' },
    until: 'until back at 0 hit points',
  })
}

function* checkDying(before: World, subject: Character, current: number, fell: boolean): Rule {
  const { id } = subject
  const world = yield* now()
  const down = subject.kind === 'pc' && current < 0 && !fightsOn(world, subject)
  const [dying] = effectsOfKind(world, id, 'dying')
  const [stable] = effectsOfKind(world, id, 'stable')
  if (dying && !down) yield* endEffect(dying)
  if (stable && (!down || fell)) yield* endEffect(stable)
  // Ending the Dying effect by hand stabilises; it does not wake anyone.
  if (down && !fell && !dying && !stable && effectsOfKind(before, id, 'dying').length > 0)
    yield* becomeStable(id)
  if (!down || !fell || dying) return
  const tick = { trigger: { type: 'dying-check', who: id }, lethal: true } as const
  yield* beginEffect({
    label: 'Dying',
    targets: [id],
    conditions: ['dying'],
    data: { kind: 'dying' },
    until: 'until stabilised',
    tick,
  })
}

function* checkCollapse(subject: Character): Rule {
  const spent = ability.options.find((one) => one !== 'con' && isSpent(subject, one))
  const [collapsed] = effectsOfKind(yield* now(), subject.id, 'collapsed')
  if (collapsed && !spent) yield* endEffect(collapsed)
  if (spent && !collapsed)
    yield* beginEffect({
      label: 'Collapsed',
      targets: [subject.id],
      conditions: ['unconscious'],
      data: { kind: 'collapsed' },
      until: `while ${ABILITY_NAMES[spent]} is 0`,
    })
}

/** Brings dying, collapse and death into line with a creature's numbers. */
export function* checkVitals(before: World, was: Character): Rule {
  const subject = yield* character(was.id)
  const world = yield* now()
  const current = hitPoints(world, subject)?.current ?? 1
  const fell = current < (hitPoints(before, was)?.current ?? 1)
  yield* checkDying(before, subject, current, fell)
  yield* checkFerocity(subject)
  yield* checkCollapse(subject)
  const cause = fatalCause(world, subject)
  if (cause && (fell || !fatalCause(before, was))) yield* offerDeath(subject, cause, true)
}

export const stabilise = command('stabilise', { who }, function* (args): Rule {
  const { id, name } = yield* character(args.who)
  if (effectsOfKind(yield* now(), id, 'dying').length === 0)
    yield* refuse('not-dying', `${name} is not dying.`)
  yield* title(`${name} is stabilised`, id)
  yield* becomeStable(id)
})

function* rallies(subject: Character): Rule<boolean> {
  const world = yield* now()
  if (setting(world, DYING) === 'no-check' || fatalCause(world, subject)) return false
  const { natural, passed } = yield* check(subject.id, {
    purpose: 'stabilise',
    label: 'Con check to stabilise',
    parts: [
      { label: 'Con', amount: modifierOf(world, subject, 'con') },
      { label: 'hit points', amount: Math.min(0, hitPoints(world, subject)?.current ?? 0) },
      ...(total(world, subject, 'ability-checks') ?? []),
    ],
    dc: [{ label: 'base', amount: STABILISE_DC }],
    bands: [20],
    ruling: DYING.id,
  })
  if (natural === 20 && !passed) yield* say('A natural 20 always stabilises', { who: subject.id })
  return passed || natural === 20
}

/** The hit point that the dying lose is no fresh injury, so nothing is reported. */
export const dyingCheck: TriggerRule<TriggerOf<'dying-check'>, Sheet> = {
  *run({ who }): Rule {
    yield* (yield* rallies(yield* character(who))) ? becomeStable(who) : changeWounds(who, 1)
  },
  fatal: ({ who }, { world }) => couldKill(world, who, 1 + tempHitPoints(world, who)),
}
