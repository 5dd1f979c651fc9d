/** What a spell or an ability rolls to reach its target, and what its victim rolls to break free. */
import type { Strike } from '../../attacks/attack'
import type { Tags } from '../../core/basics/tags'
import { sum, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { AttackAim } from '../../core/engine/game'
import { say } from '../../core/engine/narrate'
import { context, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { need } from '../../creatures/fields'
import type { Attack } from '../../notation/attacks'
import type { BasicManeuver } from '../notation/maneuvers'
import { baseAttack } from '../sheet/classes'
import { character, levelOf, type Character } from '../sheet/sheet'
import { sizeModifier } from '../sheet/size'
import { shortName } from '../sheet/stat-names'
import { AVERAGE_SCORE, modifierOf, writtenModifier } from '../stats/abilities'
import { check } from '../stats/checks'
import { abilityCheckTotal, skillTotal } from '../stats/skills'
import { attackRoll } from './attack-roll'
import { bonusFor, immunityToManeuver, maneuverCheck, maneuverName } from './maneuvers/check'
import { nameSneakAttack } from './sneak-attack'

const MENTAL = ['int', 'wis', 'cha'] as const

const NAMES = {
  touch: 'Touch attack',
  ray: 'Ranged touch attack',
  melee: 'Attack',
  ranged: 'Ranged attack',
}

function mentalPart(world: World, subject: Character, ability: NonNullable<AttackAim['ability']>): Part {
  const parts = (ability === 'best mental' ? MENTAL : [ability]).map((one) => ({
    label: shortName(one),
    amount: modifierOf(world, subject, one),
  }))
  return parts.reduce((best, one) => (one.amount > best.amount ? one : best))
}

/** Its given bonus, or else base attack bonus and size, with Str in melee and Dex at range. */
function* partsFor(who: string, { bonus, ability, more }: AttackAim, kind: Attack['kind']): Rule<Part[]> {
  const mental = ability ? [mentalPart(yield* now(), yield* character(who), ability)] : []
  if (bonus !== undefined) return [{ label: 'attack', amount: bonus }, ...mental, ...more]
  const subject = yield* character(who)
  const base = {
    label: 'base attack',
    amount: yield* need(who, 'bab', baseAttack(subject) ?? Math.floor(levelOf(subject) / 2)),
  }
  if (ability) return [base, ...mental, ...more]
  const body = kind === 'melee' ? 'str' : 'dex'
  const size = sizeModifier(subject.sheet.size)
  return [
    base,
    { label: shortName(body), amount: writtenModifier(subject, body) },
    ...(size ? [{ label: 'size', amount: size }] : []),
    ...more,
  ]
}

/** A spell with a bonus of its own goes on grappling when its caster is gone. */
function* maneuver(who: string, at: string, kind: BasicManeuver, aim: AttackAim): Rule<Strike> {
  const target = yield* character(at)
  const present = yield* context()
  if (immunityToManeuver(present, target, kind)) {
    yield* say(`${target.name} is immune to ${maneuverName(kind)}`, { who: at })
    return 'miss'
  }
  const { won } = yield* maneuverCheck({
    who: present.world.creatures.some(({ id }) => id === who) ? who : null,
    target: at,
    kind,
    label: `${capitalised(maneuverName(kind))} against ${target.name}`,
    parts: yield* partsFor(who, aim, 'melee'),
    natural: aim.natural,
  })
  return won ? 'hit' : 'miss'
}

export function* spellAttack(who: string, at: string, aim: AttackAim, tags: Tags): Rule<Strike> {
  const { attack } = aim
  if (attack !== 'touch' && attack !== 'ray' && attack !== 'melee' && attack !== 'ranged')
    return yield* maneuver(who, at, attack, aim)
  const kind = attack === 'ray' || attack === 'ranged' ? 'ranged' : 'melee'
  const strike = yield* attackRoll(who, at, {
    name: NAMES[attack],
    kind,
    touch: attack === 'touch' || attack === 'ray',
    threat: 20,
    parts: yield* partsFor(who, aim, kind),
    tags: [kind, ...tags],
  })
  if (strike !== 'miss') yield* nameSneakAttack(yield* character(who), yield* character(at), kind)
  return strike
}

/** With Escape Artist, if that is the better. */
export function* escapes(who: string, by: 'strength' | 'maneuver', dc: Part[]): Rule<boolean> {
  if (by === 'strength') yield* need(who, 'str', AVERAGE_SCORE)
  const [world, subject] = [yield* now(), yield* character(who)]
  const force =
    by === 'maneuver'
      ? { label: 'Maneuver to break free', parts: yield* bonusFor(who, 'grapple', { escaping: true }) }
      : { label: 'Strength to break free', parts: abilityCheckTotal(world, subject, 'str') }
  const skill = { label: 'Escape Artist', parts: skillTotal(world, subject, 'escape-artist') }
  return (yield* check(who, {
    purpose: 'break free',
    ...(sum(skill.parts) > sum(force.parts) ? skill : force),
    dc,
  })).passed
}
