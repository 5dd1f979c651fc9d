import { z } from 'zod'
import { aimedAttack, makeAttack, planSwings, type Planned, type Strike } from '../../attacks/attack'
import type { PlannedSwing } from '../../attacks/routines'
import { capitalised, listed } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { forbid, now, outsideOdds, type Rule } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import type { Attack } from '../../notation/attacks'
import { deliver } from '../../resolver/deliver'
import { afterSmiting, smiteTags } from '../abilities/smite'
import { exert } from '../health/ferocity'
import { character, type Character, type Sheet } from '../sheet/sheet'
import { cannotAct, shortOfActions, stoppedBy } from '../stats/actions'
import { traits } from '../stats/creature-traits'
import { attackRoll } from './attack-roll'
import { withRiders } from './riders'
import { sneakAttack } from './sneak-attack'
import { asRake, isRake, onCharge } from './special-swings'
import { underSpells } from './under-spells'
import {
  beginSwitchEffects,
  isInTotalDefence,
  rememberSwitches,
  switchArgs,
  withSwitches,
  type Switched,
} from './using'
import { hitOf, rollDamage } from './weapon-damage'
import { needWeaponKind, weaponTags } from './weapon-tags'

export const attackArgs = aimedAttack.extend(switchArgs)
export type AttackArgs = z.infer<typeof attackArgs>
export type PlannedAttack = Planned<Character, AttackArgs> & Switched

export function* planAttack(args: AttackArgs): Rule<PlannedAttack> {
  const world = yield* now()
  const own = isRake(world, yield* character(args.who), args.with)
    ? yield* asRake(yield* planSwings<Sheet, AttackArgs>({ ...args, with: 1, full: false }))
    : onCharge(world, yield* planSwings<Sheet, AttackArgs>(args))
  return yield* withSwitches(underSpells(world, own))
}

function* mayAttack({ attacker, swings }: PlannedAttack): Rule {
  const world = yield* now()
  const reasons = [
    ...cannotAct(world, attacker),
    ...stoppedBy(world, attacker.id, 'attacking'),
    ...(isInTotalDefence(world, attacker.id) ? ['In total defence'] : []),
  ]
  if (reasons.length > 0)
    yield* forbid('cannot-act', `${attacker.name} cannot attack: ${listed(reasons).toLowerCase()}.`)
  const hindrances = swings.length > 1 ? shortOfActions(world, attacker) : []
  if (hindrances.length > 0)
    yield* forbid(
      'cannot-act',
      `${attacker.name} cannot make a full attack: ${listed(hindrances).toLowerCase()}.`,
    )
}

export function aim(present: Context, planned: PlannedAttack, swing: PlannedSwing): PlannedSwing {
  const { attack } = swing
  const sneak = sneakAttack(
    present,
    planned,
    attack,
    planned.switches.map(({ name }) => name),
  )
  const { attacker, target } = planned
  const tags = [
    ...[target.id, ...traits(target)].map((tag) => `at ${tag}`),
    ...smiteTags(present.world, attacker.id, target.id),
  ]
  return { ...swing, attack: { ...attack, adds: attack.adds && { ...attack.adds, sneak, tags } } }
}

/** A swarm's attack needs no roll. */
export function* rollToHit(
  { attacker, target, args }: PlannedAttack,
  { attack, bonus }: PlannedSwing,
): Rule<Strike> {
  if (attack.automatic) return 'hit'
  const parts = [
    { label: 'attack', amount: bonus },
    ...(attack.adds?.toHit ?? []),
    ...(args.bonus ? [{ label: 'GM’s bonus', amount: args.bonus }] : []),
  ]
  const tags = [...weaponTags(yield* now(), attacker, attack), ...args.overcomes]
  return yield* attackRoll(attacker.id, target.id, { ...attack, name: capitalised(attack.name), parts, tags })
}

function* dealDamage(
  { attacker, target, args }: PlannedAttack,
  attack: Attack,
  outcome: Strike,
): Rule<number> {
  yield* needWeaponKind(attacker, attack, target)
  const pieces = yield* rollDamage(attacker, attack, outcome === 'critical' ? attack.multiplier : 1)
  const { results } = yield* deliver(hitOf(yield* now(), attacker, attack, target.id, args.overcomes, pieces))
  yield* afterSmiting(attacker.id, target.id)
  return results[0]?.taken ?? 0
}

export function* attack(args: AttackArgs): Rule {
  const planned = yield* planAttack(args)
  yield* makeAttack(planned, { mayAttack, aim, rollToHit, dealDamage: withRiders(dealDamage) })
  for (const note of planned.notes)
    yield* say(note, { who: planned.attacker.id, tone: 'warn', audience: 'gm' })
  yield* outsideOdds('', beginSwitchEffects(planned))
  yield* rememberSwitches(planned)
  yield* outsideOdds('', exert(planned.attacker.id))
}
