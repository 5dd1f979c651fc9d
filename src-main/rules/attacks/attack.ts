/** An attack in either rule set: which swings are made, in what order, and how it is told. */
import { z } from 'zod'
import { name, who } from '../core/basics/values'
import { listed, nameKey, plural } from '../core/basics/words'
import { isKnown } from '../core/engine/audience'
import { say, title, verdict } from '../core/engine/narrate'
import { context, forbid, now, outsideOdds, refuse } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import { settled } from '../core/engine/settle'
import type { Rule } from '../core/engine/steps'
import { among, forGm, orElse, phrase, type Phrase } from '../core/journal/phrase'
import type { Creature } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { allEffectsOn } from '../effects/effects'
import { endOn } from '../effects/endings'
import type { Attack } from '../notation/attacks'
import { staysHand, strikeBack } from '../resolver/wards'
import { attacksOf, swingsOf, type Armed, type PlannedSwing } from './routines'

export const aimedAttack = z.object({
  who,
  target: who,
  /** An attack's name, or its place among the creature's attacks, from 1. */
  with: z.union([name, z.int().min(1)]).optional(),
  full: z.boolean().default(false),
  bonus: z.int().min(-100).max(100).default(0),
  /** What the weapon counts as, besides what its name says. */
  overcomes: z.array(name.toLowerCase()).max(12).default([]),
})
type AttackArgs = z.infer<typeof aimedAttack>

export type Strike = 'miss' | 'hit' | 'critical'

export interface Planned<Fighter extends Armed = Armed, Args = AttackArgs> {
  attacker: Fighter
  target: Fighter
  swings: PlannedSwing[]
  args: Args
}

/** What a rule set decides for itself. */
interface AttackRules<Plan> {
  mayAttack(planned: Plan): Rule
  /** The swing as the target now stands. An invisible attacker is seen again before the damage is rolled. */
  aim?(present: Context, planned: Plan, swing: PlannedSwing): PlannedSwing
  rollToHit(planned: Plan, swing: PlannedSwing): Rule<Strike>
  /** Gives back what the target took. */
  dealDamage(planned: Plan, attack: Attack, strike: Strike): Rule<number>
}

function* chosenAttack(attacker: Armed, ref: AttackArgs['with'] = 1): Rule<Attack> {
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

export function* planSwings<Sheet extends Armed['sheet'], Args extends AttackArgs>(
  args: Args,
): Rule<Planned<Creature<Sheet>, Args>> {
  const attacker = yield* creature<Sheet>(args.who)
  const target = yield* creature<Sheet>(args.target)
  if (attacker.id === target.id)
    yield* refuse('bad-input', `${attacker.name} needs a target other than itself.`)
  const swings = swingsOf(attacker, yield* chosenAttack(attacker, args.with), args.full)
  return { attacker, target, swings, args }
}

/** What comes with a hit and is not played. */
export function* nameRiders(who: string, riders: readonly string[]): Rule {
  if (riders.length > 0)
    yield* say(`Yours to apply: ${riders.join(', ')}`, {
      who,
      tone: 'warn',
      ruling: 'attacks',
      audience: 'gm',
    })
}

const REACH_WEAPON =
  /\b(long ?spear|glaive|guisarme|ranseur|lance|whip|lucerne|bardiche|bec de corbin|horsechopper|naginata|reach)/i

function isHandToHand({ kind, name }: Attack): boolean {
  return kind === 'melee' && !REACH_WEAPON.test(name)
}

/** Each hit has its own consequences before the next swing. Swings left over when either falls are not made. */
function* resolve<Plan extends Planned>(
  planned: Plan,
  { aim, rollToHit, dealDamage }: AttackRules<Plan>,
): Rule {
  const { attacker, target, swings } = planned
  const standing = function* ({ id }: Armed): Rule<boolean> {
    const { world, rules } = yield* context()
    const present = yield* creature(id)
    return (rules.hitPoints(world, present)?.current ?? 1) > 0 || rules.fightsOn?.(world, present) === true
  }
  if (yield* staysHand(attacker.id, target.id, ['attack']))
    return yield* verdict('Cannot bring itself to attack', 'plain')
  const stood: Armed[] = []
  for (const one of [target, attacker]) if (yield* standing(one)) stood.push(one)
  function* hasFallen(): Rule<boolean> {
    for (const one of stood) if (!(yield* standing(one))) return true
    return false
  }
  const earlier = new Set(allEffectsOn(yield* now(), target.id).map(({ id }) => id))
  const outcomes: Strike[] = []
  let taken = 0
  for (const next of swings) {
    if (yield* hasFallen()) break
    const swing = aim?.(yield* context(), planned, next) ?? next
    const outcome = yield* rollToHit(planned, swing)
    outcomes.push(outcome)
    yield* endOn('attack', attacker.id)
    if (outcome === 'miss') continue
    taken += yield* settled(dealDamage(planned, swing.attack, outcome))
    yield* endOn('hit', attacker.id)
    if (isHandToHand(swing.attack)) yield* settled(strikeBack(target.id, attacker.id))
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
  const brought = allEffectsOn(yield* now(), target.id).filter(
    ({ id, source }) => source === attacker.id && !earlier.has(id),
  )
  const told = (dealt: string): Phrase =>
    orElse(
      among(brought, (seen) => [dealt, ...new Set(seen.map(({ label }) => label))].join(' · ')),
      dealt,
    )
  const whole = told(`${landed} for ${taken}`)
  const words = target.kind === 'npc' ? forGm(whole, told(landed)) : whole
  yield* verdict(hits === 0 ? 'Misses' : words, hits === 0 ? 'plain' : target.kind === 'pc' ? 'bad' : 'good')
}

export function* makeAttack<Plan extends Planned>(planned: Plan, own: AttackRules<Plan>): Rule {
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
  yield* own.mayAttack(planned)
  if (target.status !== 'active') yield* forbid('not-in-play', `${target.name} is ${target.status}.`)
  yield* outsideOdds('', resolve(planned, own))
}
