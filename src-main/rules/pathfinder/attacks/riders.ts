import { nameRiders, type Planned, type Strike } from '../../attacks/attack'
import { sum } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { context, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { setting } from '../../core/world/rulings'
import type { Effect, World } from '../../core/world/world'
import { effectsOn, endEffect, hasCondition } from '../../effects/effects'
import type { Attack } from '../../notation/attacks'
import { abilitiesOf } from '../abilities/abilities'
import type { SpecialAbility } from '../abilities/ability'
import { inBrief, inflict } from '../abilities/inflict'
import { splitFigures } from '../abilities/printed'
import { namesAttack } from '../abilities/read-riders'
import type { BasicManeuver } from '../notation/maneuvers'
import { RIDERS } from '../sheet/rulings'
import type { Character } from '../sheet/sheet'
import { isTooLarge } from '../sheet/size'
import { asOneBlow, harmBodily, squeeze } from './bodily-harm'
import { bonusFor, immunityToManeuver, knockProne, maneuverCheck } from './maneuvers/check'
import { holdOf, takeHold } from './maneuvers/grapple'
import { weaponTags } from './weapon-tags'

/** What comes with a hit: each rider as printed, after the weapon's damage. */
type Rider = SpecialAbility

/** One hit, once its own damage has been dealt. */
export interface Hit {
  attacker: Character
  target: Character
  attack: Attack
  critical?: boolean
}

export interface Ridden {
  taken: number
  tookHold: boolean
}

const NOTHING: Ridden = { taken: 0, tookHold: false }

export function isPlayed({ delivery, affliction, rule }: Rider): boolean {
  return (delivery ?? affliction ?? rule) !== undefined
}

/** Those that its line names, and then those that name it. One that was not understood has only its text. */
export function ridersOf(world: World, attacker: Character, attack: Attack): Rider[] {
  const all = abilitiesOf(world, attacker)
  const printed = attack.riders.flatMap((words): Rider | [] => {
    const { name, figures } = splitFigures(words)
    const found = all.find((one) => sameName(one.name, name))
    if (found?.when === 'hold') return []
    // Two attacks may print different figures under one name.
    const fits = found?.when === 'hit' && found.text.includes(figures)
    return fits ? found : { name: words, text: figures || !found ? words : found.text, when: 'hit' }
  })
  const naming = all.filter(
    (one) => one.when === 'hit' && one.with?.some((words) => namesAttack(words, attack.name)),
  )
  const riders = [...new Set([...printed, ...naming])]
  return setting(world, RIDERS) === 'applied'
    ? riders
    : riders.map(({ name, text, when }) => ({ name, text, when }))
}

/** DR that stops a whole blow stops what needs a wound too. */
export function drewBlood({ touch, damage }: Attack, taken: number): boolean {
  return taken > 0 || touch || damage === '0'
}

function* freeManeuver(
  { attacker, target, attack }: Hit,
  { name, rule, largest, byHand }: Rider,
  kind: BasicManeuver,
): Rule<Ridden> {
  const present = yield* context()
  const { world } = present
  const who = attacker.id
  if (
    kind === 'grapple'
      ? holdOf(world, who, target.id)
      : kind === 'trip' && hasCondition(world, target.id, 'prone')
  )
    return NOTHING
  const immunity = immunityToManeuver(present, target, kind, weaponTags(world, attacker, attack))
  const barred = immunity
    ? `immune to ${immunity}`
    : isTooLarge(target, largest) && `too large for ${name.toLowerCase()}`
  if (barred) {
    yield* say(`${target.name} is ${barred}`, { who: target.id, ruling: 'maneuvers' })
    return NOTHING
  }
  const attached = rule?.kind === 'attach'
  const parts = [...(yield* bonusFor(who, kind, { attached })), ...((!attached && attack.adds?.toHit) || [])]
  const { won, bonus } = attached
    ? { won: true, bonus: sum(parts) }
    : yield* maneuverCheck({ who, target: target.id, kind, label: name, parts })
  if (!won) return NOTHING
  if (kind === 'trip') yield* knockProne(target.id, who)
  else if (rule && 'feet' in rule)
    yield* say(`${target.name} is ${kind}ed ${rule.feet} ft`, {
      who: target.id,
      tone: 'warn',
      audience: 'all',
    })
  else
    yield* takeHold(attacker, target, {
      grip: attached ? 'attached' : 'grappled',
      bonus,
      attack: attack.name,
    })
  if (byHand) yield* nameRiders(who, [inBrief(byHand)])
  return { taken: kind === 'grapple' ? yield* squeeze(attacker, target.id) : 0, tookHold: true }
}

/** Catching fire again only starts the burning afresh. */
function* replaceRepeats(before: World, who: string): Rule {
  const effects = effectsOn(yield* now(), who).filter(
    ({ tick, data }) => tick?.trigger.type === 'recur' && !data,
  )
  const isOld = ({ id }: Effect): boolean => before.effects.some((one) => one.id === id)
  for (const old of effects.filter(isOld))
    if (effects.some((one) => !isOld(one) && one.label === old.label))
      yield* endEffect(old, 'it starts afresh')
}

export function* playRider(hit: Hit, rider: Rider): Rule<Ridden> {
  const { attacker, target, critical } = hit
  const { rule } = rider
  if (rule?.kind === 'grab' || rule?.kind === 'attach') return yield* freeManeuver(hit, rider, 'grapple')
  if (rule?.kind === 'trip' || rule?.kind === 'pull' || rule?.kind === 'push')
    return yield* freeManeuver(hit, rider, rule.kind)
  if (rule?.kind === 'rend') return { taken: yield* harmBodily(rider, attacker, target.id), tookHold: true }
  const before = yield* now()
  const doubled = critical && rule?.kind === 'energy drain' && { rule: { ...rule, levels: 2 * rule.levels } }
  if (rider.delivery?.save)
    yield* say(`${target.name} is exposed to ${rider.name.toLowerCase()}`, { who: target.id })
  const results = yield* inflict({ ...rider, ...doubled }, attacker.id, [target.id], { each: true })
  yield* replaceRepeats(before, target.id)
  return {
    taken: results.reduce((all, { taken }) => all + taken, 0),
    tookHold: results.some(({ fate }) => fate === 'fails'),
  }
}

/** Whoever strikes a burning creature with their own body is burnt as if it had struck them. */
function* burnBack({ attacker, target, attack }: Hit): Rule {
  const world = yield* now()
  const burn = abilitiesOf(world, target).find((one) => one.when === 'hit' && sameName(one.name, 'burn'))
  if (!burn || attack.kind !== 'melee' || !weaponTags(world, attacker, attack).includes('natural')) return
  if (isPlayed(burn) && setting(world, RIDERS) === 'applied')
    yield* playRider({ attacker: target, target: attacker, attack }, burn)
  else yield* nameRiders(target.id, [burn.text])
}

type Dealing<Plan, Rest extends unknown[]> = (
  planned: Plan,
  attack: Attack,
  strike: Strike,
  ...rest: Rest
) => Rule<number>

/** For one attack command, whose hits it counts for rend. */
export function withRiders<Plan extends Planned<Character, unknown>, Rest extends unknown[]>(
  dealDamage: Dealing<Plan, Rest>,
): Dealing<Plan, Rest> {
  const hits = new Map<string, number>()
  function* whole(...args: Parameters<Dealing<Plan, Rest>>): Rule<number> {
    const [{ attacker, target, swings }, attack, strike] = args
    let taken = yield* dealDamage(...args)
    const wounded = drewBlood(attack, taken)
    const riders = ridersOf(yield* now(), attacker, attack)
    for (const rider of riders.filter(isPlayed)) {
      const count = (hits.get(rider.name) ?? 0) + 1
      hits.set(rider.name, count)
      if (rider.rule?.kind === 'rend' && count !== rider.rule.hits) {
        if (swings.length === 1)
          yield* nameRiders(attacker.id, [`${rider.text}, if enough of these hit in one round`])
      } else if (rider.needsWound && !wounded)
        yield* say(`No wound, so no ${rider.name.toLowerCase()}`, { who: target.id, ruling: 'riders' })
      else
        taken += (yield* playRider({ attacker, target, attack, critical: strike === 'critical' }, rider))
          .taken
    }
    yield* nameRiders(
      attacker.id,
      riders.filter((one) => !isPlayed(one)).map(({ text }) => text),
    )
    yield* burnBack({ attacker, target, attack })
    return taken
  }
  return (...args) => asOneBlow(whole(...args))
}
