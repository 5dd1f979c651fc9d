import { z } from 'zod'
import { name, who } from '../../core/basics/values'
import { capitalised, listed, nameKey, plural } from '../../core/basics/words'
import { isKnown } from '../../core/engine/audience'
import { say, title, verdict } from '../../core/engine/narrate'
import { forbid, judging, now, outsideOdds, refuse, type Rule } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import { orElse, phrase } from '../../core/journal/phrase'
import { hasCondition } from '../../effects/effects'
import { endOn } from '../../effects/endings'
import { deliver } from '../../resolver/deliver'
import type { Attack } from '../notation/attacks'
import { character, type Character } from '../sheet/sheet'
import { cannotAct, shortOfActions, stoppedBy } from '../stats/actions'
import { hitPoints } from '../stats/hit-points'
import { attackRoll, type Strike } from './attack-roll'
import { attacksOf, swingsOf, type PlannedSwing } from './routines'
import { hitOf, rollDamage } from './weapon-damage'
import { needWeaponKind, weaponTags } from './weapon-tags'

export const attackArgs = z.object({
  who,
  target: who,
  /** An attack's name, or its place among the creature's attacks, from 1. */
  with: z.union([name, z.int().min(1)]).optional(),
  full: z.boolean().default(false),
  bonus: z.int().min(-100).max(100).default(0),
  /** What the weapon counts as, besides what its name says. */
  overcomes: z.array(name.toLowerCase()).max(12).default([]),
})
export type AttackArgs = z.infer<typeof attackArgs>

export interface PlannedAttack {
  attacker: Character
  target: Character
  swings: PlannedSwing[]
  args: AttackArgs
}

function* chosenAttack(attacker: Character, ref: AttackArgs['with'] = 1): Rule<Attack> {
  const { attacks } = attacksOf(attacker)
  if (attacks.length === 0)
    yield* refuse(
      'no-attack',
      `${attacker.name} has no attack that can be rolled. Give its sheet a Melee or Ranged line.`,
    )
  const key = nameKey(String(ref))
  const found =
    typeof ref === 'number'
      ? attacks[ref - 1]
      : (attacks.find((one) => nameKey(one.name) === key) ??
        attacks.find((one) => nameKey(one.name).includes(key)))
  return (
    found ??
    (yield* refuse(
      'no-attack',
      `${attacker.name} has no attack “${ref}”, only ${listed(attacks.map((one) => one.name))}.`,
    ))
  )
}

export function* planAttack(args: AttackArgs): Rule<PlannedAttack> {
  const attacker = yield* character(args.who)
  const target = yield* character(args.target)
  if (attacker.id === target.id)
    yield* refuse('bad-input', `${attacker.name} needs a target other than itself.`)
  const swings = swingsOf(attacker, yield* chosenAttack(attacker, args.with), args.full)
  return { attacker, target, swings, args }
}

function* mayAttack({ attacker, target, swings }: PlannedAttack): Rule {
  const world = yield* now()
  const reasons = [...cannotAct(world, attacker), ...stoppedBy(world, attacker.id, 'attacking')]
  if (reasons.length > 0)
    yield* forbid('cannot-act', `${attacker.name} cannot attack: ${listed(reasons).toLowerCase()}.`)
  const hindrances = swings.length > 1 ? shortOfActions(world, attacker) : []
  if (hindrances.length > 0)
    yield* forbid(
      'cannot-act',
      `${attacker.name} cannot make a full attack: ${listed(hindrances).toLowerCase()}.`,
    )
  if (target.status !== 'active') yield* forbid('not-in-play', `${target.name} is ${target.status}.`)
}

/** A swarm's attack needs no roll. */
export function* rollToHit(
  { attacker, target, args }: PlannedAttack,
  { attack, bonus }: PlannedSwing,
): Rule<Strike> {
  if (attack.automatic) return 'hit'
  const parts = [
    { label: 'attack', amount: bonus },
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
  if (attack.riders.length > 0)
    yield* say(`Yours to apply: ${attack.riders.join(', ')}`, {
      who: attacker.id,
      tone: 'warn',
      ruling: 'attacks',
      audience: 'gm',
    })
  return results[0]?.taken ?? 0
}

/** Each hit has its own consequences before the next swing. Swings left over when the target falls are not made. */
function* resolve(planned: PlannedAttack): Rule {
  const { attacker, target, swings } = planned
  const standing = function* (): Rule<boolean> {
    return (hitPoints(yield* now(), yield* character(target.id))?.current ?? 1) > 0
  }
  const stood = yield* standing()
  const outcomes: Strike[] = []
  let taken = 0
  let outweighed = false
  for (const swing of swings) {
    if (stood && !(yield* standing())) break
    const outcome = yield* rollToHit(planned, swing)
    outcomes.push(outcome)
    yield* endOn('attack', attacker.id)
    if (outcome === 'miss') continue
    const { result, bad } = yield* judging(settled(dealDamage(planned, swing.attack, outcome)))
    taken += result
    outweighed ||= bad
  }
  const spare = swings.length - outcomes.length
  if (spare > 0)
    yield* say(`${plural(spare, 'swing')} left for another target`, { who: attacker.id, tone: 'warn' })
  const hits = outcomes.filter((outcome) => outcome !== 'miss').length
  const critical = outcomes.includes('critical')
  const landed =
    outcomes.length > 1
      ? `${hits} of ${outcomes.length} hit${critical ? ', with a critical' : ''}`
      : critical
        ? 'Critical hit'
        : 'Hits'
  // What an NPC takes would give its DR away.
  const words = target.kind === 'npc' ? landed : `${landed} for ${taken}`
  if (outweighed) return yield* say(words, { who: null })
  yield* verdict(hits === 0 ? 'Misses' : words, hits === 0 ? 'plain' : target.kind === 'pc' ? 'bad' : 'good')
}

export function* attack(args: AttackArgs): Rule {
  const planned = yield* planAttack(args)
  const { attacker, target, swings } = planned
  const world = yield* now()
  const weapons = listed([...new Set(swings.map((swing) => swing.attack.name))])
  const heading = orElse(
    phrase`${attacker} attacks ${target.name} with ${weapons}`,
    `Something attacks ${target.name}`,
  )
  yield* title(
    isKnown(world, target) ? heading : phrase`${attacker} attacks ${target} with ${weapons}`,
    isKnown(world, attacker) ? attacker.id : null,
  )
  yield* mayAttack(planned)
  yield* outsideOdds('', resolve(planned))
  if (args.full && hasCondition(world, attacker.id, 'hasted'))
    yield* say('Haste allows one more swing, as an attack of its own', { who: attacker.id, audience: 'gm' })
}
