/** The `maneuver` command: anyone's trip, disarm or grapple, and all that either side can do in a hold. */
import { z } from 'zod'
import { nameRiders } from '../../../attacks/attack'
import { attacksOf } from '../../../attacks/routines'
import { d } from '../../../core/basics/dice'
import { name, sum, who } from '../../../core/basics/values'
import { capitalised, listed, nameKey, plural, signed } from '../../../core/basics/words'
import { isKnown } from '../../../core/engine/audience'
import { say, title, verdict } from '../../../core/engine/narrate'
import { context, forbid, now, outsideOdds, refuse } from '../../../core/engine/rule'
import { settle } from '../../../core/engine/settle'
import type { Rule } from '../../../core/engine/steps'
import { among, orElse, phrase } from '../../../core/journal/phrase'
import { roll } from '../../../dice/roll'
import { beginEffect, effectsOfKind } from '../../../effects/effects'
import { endOn } from '../../../effects/endings'
import { parseAttacks, type Attack } from '../../../notation/attacks'
import { deliver } from '../../../resolver/deliver'
import type { Delivery } from '../../../resolver/delivery'
import { recurring } from '../../../resolver/lasting'
import { attacking, staysHand } from '../../../resolver/wards'
import { abilityWith } from '../../abilities/rules'
import { basicManeuver } from '../../notation/maneuvers'
import { character, type Character } from '../../sheet/sheet'
import { isTooLarge, sizeAbove, sizeRank } from '../../sheet/size'
import { writtenModifier } from '../../stats/abilities'
import { cannotAct, stoppedBy } from '../../stats/actions'
import { skillTotal } from '../../stats/skills'
import { missChance } from '../attack-roll'
import { asBodilyHarm, asOneBlow, squeeze } from '../bodily-harm'
import { hitOf, rollDamage } from '../weapon-damage'
import { needWeaponKind } from '../weapon-tags'
import {
  bonusFor,
  immunityToManeuver,
  knockProne,
  maneuverCheck,
  maneuverName,
  type Attempt,
  type Contest,
} from './check'
import { endHold, holdOf, holdsOn, isEstablished, takeHold, type Hold } from './grapple'

const BY_HOLDER = ['maintain', 'damage', 'pin', 'swallow', 'release'] as const
const BY_HELD = ['escape', 'reverse'] as const
const maneuverKind = z.enum([...basicManeuver.exclude(['pull', 'push']).options, ...BY_HOLDER, ...BY_HELD])
export type ManeuverKind = z.infer<typeof maneuverKind>

export const maneuverArgs = z.object({
  who,
  /** In a grapple it may be left out, for the other side. */
  target: who.optional(),
  kind: maneuverKind,
  bonus: z.int().min(-100).max(100).default(0),
  /** For `damage`: the attack that deals it. */
  with: name.optional(),
})
export type ManeuverArgs = z.infer<typeof maneuverArgs>

export interface PlannedManeuver {
  actor: Character
  target: Character
  kind: ManeuverKind
  args: ManeuverArgs
  /** The grapple that it is made in. */
  hold?: Hold
}

/** How it went, in words that name only the two. */
interface Ending {
  won: boolean
  words: string
}

const HOLD_BONUS = 5
const UP_TO_ONE_LARGER: readonly ManeuverKind[] = ['trip', 'bull-rush', 'overrun', 'drag', 'reposition']

const isOneOf = (kinds: readonly string[], kind: string): boolean => kinds.includes(kind)

function* otherSide(actor: Character, kind: ManeuverKind): Rule<string> {
  const world = yield* now()
  const [only, other] = isOneOf(BY_HELD, kind)
    ? holdsOn(world, actor.id).map(({ data }) => data.holder)
    : effectsOfKind(world, actor.id, 'holding').map(({ data }) => data.held)
  if (only && !other && (kind === 'grapple' || !isOneOf(basicManeuver.options, kind))) return only
  return yield* refuse('bad-input', `${actor.name} needs a target to ${maneuverName(kind)}.`)
}

export function* planManeuver(args: ManeuverArgs): Rule<PlannedManeuver> {
  const actor = yield* character(args.who)
  const target = yield* character(args.target ?? (yield* otherSide(actor, args.kind)))
  if (actor.id === target.id) yield* refuse('bad-input', `${actor.name} needs a target other than itself.`)
  const world = yield* now()
  const [holding, held] = [holdOf(world, actor.id, target.id), holdOf(world, target.id, actor.id)]
  // To grapple in a grapple is to keep the upper hand, or to try for it.
  const kind = args.kind !== 'grapple' ? args.kind : holding ? 'maintain' : held ? 'reverse' : 'grapple'
  if (isOneOf(basicManeuver.options, kind)) return { actor, target, kind, args }
  const [hold, holder, victim] = isOneOf(BY_HELD, kind) ? [held, target, actor] : [holding, actor, target]
  if (!hold) yield* refuse('not-grappling', `${holder.name} has no hold on ${victim.name}.`)
  return { actor, target, kind, args, hold }
}

function* mayTry({ actor, target, kind, hold }: PlannedManeuver): Rule {
  const present = yield* context()
  const { world } = present
  if (kind === 'release') return
  const stopped = stoppedBy(world, actor.id, 'attacking').filter(
    (reason) => !isOneOf(BY_HELD, kind) || reason !== 'Pinned',
  )
  const reasons = [...new Set([...cannotAct(world, actor), ...stopped])]
  if (reasons.length > 0)
    yield* forbid(
      'cannot-act',
      `${actor.name} cannot ${maneuverName(kind)}: ${listed(reasons).toLowerCase()}.`,
    )
  if (target.status !== 'active') yield* forbid('not-in-play', `${target.name} is ${target.status}.`)
  if (hold?.data.grip === 'swallowed' && kind !== 'escape')
    yield* refuse('not-grappling', 'Whoever is swallowed can only escape or be let out.')
  const gullet = abilityWith(world, actor, 'swallow whole')
  if (kind === 'swallow' && !gullet)
    yield* refuse('no-attack', `${actor.name} has no swallow whole that can be played.`)
  if (
    kind === 'swallow' &&
    hold &&
    !isEstablished(world, hold) &&
    !/fast swallow/i.test(actor.sheet.specialAttacks)
  )
    yield* forbid('too-quick', `${actor.name} must begin its turn with ${target.name} in its mouth.`)
  const largest =
    kind === 'swallow'
      ? gullet?.largest
      : UP_TO_ONE_LARGER.includes(kind)
        ? sizeAbove(actor.sheet.size, 1)
        : undefined
  if (isTooLarge(target, largest))
    yield* forbid('out-of-reach', `${actor.name} cannot ${maneuverName(kind)} anything above ${largest}.`)
  const basic = basicManeuver.safeParse(kind).data
  const ghostly = /\bincorporeal\b/i.test(actor.sheet.creatureType) ? ['incorporeal'] : []
  const immunity = basic && immunityToManeuver(present, target, basic, ghostly)
  if (immunity) yield* forbid('out-of-reach', `${target.name} is immune to ${immunity}.`)
}

/** Whoever is held uses Escape Artist to get out, if that is better. */
function* attemptOf({ actor, target, kind, args, hold }: PlannedManeuver): Rule<Attempt> {
  const basic = basicManeuver.safeParse(kind).data ?? 'grapple'
  const escaping = isOneOf(BY_HELD, kind)
  const cmb = yield* bonusFor(actor.id, basic, {
    escaping,
    attached: !escaping && hold?.data.grip === 'attached',
  })
  const world = yield* now()
  const artistry = kind === 'escape' ? skillTotal(world, actor, 'escape-artist') : undefined
  const skill = artistry !== undefined && sum(artistry) > sum(cmb)
  return {
    who: actor.id,
    target: target.id,
    kind: basic,
    label: skill ? 'Escape Artist' : capitalised(maneuverName(kind)),
    skill,
    parts: [
      ...(skill ? artistry : cmb),
      ...(hold && !escaping && isEstablished(world, hold)
        ? [{ label: 'hold kept', amount: HOLD_BONUS }]
        : []),
      ...(args.bonus ? [{ label: 'GM’s bonus', amount: args.bonus }] : []),
    ],
  }
}

function* disarm(who: string, source: string): Rule {
  const note = 'Picking it up is a move action that provokes.'
  yield* beginEffect({
    label: 'Disarmed',
    targets: [who],
    source,
    note,
    until: 'until it is picked up',
    endsOn: ['fight-ends'],
  })
}

function* outsideGrapple(
  { actor, target, kind }: PlannedManeuver,
  { won, margin, bonus }: Contest,
): Rule<string> {
  const steps = 1 + Math.floor(margin / 5)
  if (!won && margin <= -10 && kind === 'trip' && !immunityToManeuver(yield* context(), actor, 'trip')) {
    yield* knockProne(actor.id, target.id)
    return `Fails by 10 or more: ${actor.name} falls prone`
  }
  if (!won && margin <= -10 && kind === 'disarm')
    return `Fails by 10 or more: ${actor.name} drops any weapon that was used`
  if (!won) return 'Fails'
  switch (kind) {
    case 'grapple':
      yield* takeHold(actor, target, { grip: 'grappled', bonus })
      yield* squeeze(actor, target.id)
      return `${target.name} is grappled`
    case 'trip':
      yield* knockProne(target.id, actor.id)
      return `${target.name} falls prone`
    case 'disarm':
      yield* disarm(target.id, actor.id)
      return `${target.name} drops ${margin >= 10 ? 'what both hands hold' : 'one item'}`
    case 'overrun':
      if (margin >= 5) yield* knockProne(target.id, actor.id)
      return `Passes through${margin >= 5 ? `, and ${target.name} falls prone` : ''}`
    case 'sunder':
      return 'The item takes the weapon’s damage, less its hardness'
    case 'steal':
      return `${target.name} loses one item that is not in hand`
    case 'dirty-trick':
      return `Works for ${plural(steps, 'round')}: give ${target.name} the condition`
    default:
      return `${target.name} is ${kind === 'bull-rush' ? 'pushed back' : 'moved'} up to ${5 * steps} ft`
  }
}

/** The attack that deals damage in a hold: the one that grabbed, or the one named, or else its first in melee. */
export function attackInHold(holder: Character, { data }: Hold, named?: string): Attack | undefined {
  const melee = attacksOf(holder).attacks.filter(({ kind }) => kind === 'melee')
  const wanted = named ?? data.attack
  return wanted ? melee.find((one) => nameKey(one.name).includes(nameKey(wanted))) : melee[0]
}

function* hurtInHold({ actor, target, args }: PlannedManeuver, hold: Hold): Rule {
  const fist = `${sizeRank(actor.sheet.size) < sizeRank('Medium') ? '1d2' : '1d3'}${signed(writtenModifier(actor, 'str'))}`
  const [unarmed] = parseAttacks({ melee: `unarmed strike +0 (${fist} nonlethal)` }).attacks
  const attack = attackInHold(actor, hold, args.with) ?? unarmed
  if (!attack || (attack.damage === '0' && attack.extra.length === 0)) return
  yield* say(capitalised(attack.name), { who: actor.id, audience: 'all' })
  yield* needWeaponKind(actor, attack, target)
  const pieces = yield* rollDamage(actor, attack, 1)
  yield* deliver(hitOf(yield* now(), actor, attack, target.id, [], pieces))
  yield* nameRiders(
    actor.id,
    attack.riders.filter((rider) => !/^(?:grab|attach|trip|constrict)\b/i.test(rider)),
  )
}

function* swallow({ actor, target }: PlannedManeuver, bonus: number): Rule {
  const world = yield* now()
  const gullet = abilityWith(world, actor, 'swallow whole')
  if (!gullet?.delivery) return
  const { ac, hp } = gullet.rule
  const each: Delivery = {
    kind: 'ability',
    name: gullet.name,
    who: actor.id,
    targets: [target.id],
    ...gullet.delivery,
    ...asBodilyHarm(world, actor, gullet),
  }
  const note = `A light slashing or piercing weapon cuts a way out: AC ${ac}, ${hp} hp.`
  yield* takeHold(actor, target, { grip: 'swallowed', bonus }, { tick: recurring(each), note })
  if (gullet.byHand) yield* nameRiders(actor.id, [gullet.byHand])
}

/** A hold that an attack began deals that attack's damage with every check that is won. */
function* byHolder(planned: PlannedManeuver, hold: Hold, { won, bonus }: Contest): Rule<string> {
  const { actor, target, kind } = planned
  if (!won) {
    yield* endHold(actor.id, target.id, 'the hold is lost')
    return `${target.name} is free`
  }
  if (kind === 'pin' && hold.data.grip !== 'pinned') yield* takeHold(actor, target, { grip: 'pinned', bonus })
  if (kind === 'swallow') yield* swallow(planned, bonus)
  if (kind === 'damage' || hold.data.attack) yield* hurtInHold(planned, hold)
  yield* squeeze(actor, target.id)
  return `${target.name} is ${kind === 'pin' ? 'pinned' : kind === 'swallow' ? 'swallowed' : 'still held'}`
}

function* byHeld(
  { actor, target, kind }: PlannedManeuver,
  { data }: Hold,
  { won, bonus }: Contest,
): Rule<string> {
  if (!won) return `${actor.name} is still held`
  if (data.grip === 'swallowed') {
    yield* takeHold(target, actor, { grip: 'grappled', bonus: data.bonus })
    return `${actor.name} is back in its mouth`
  }
  yield* endHold(target.id, actor.id, 'broken')
  if (kind === 'escape') return `${actor.name} is free`
  yield* takeHold(actor, target, { grip: 'grappled', bonus })
  return `${actor.name} now holds ${target.name}`
}

/** Concealment counts as it does for any attack, until the two have hold of each other. */
function* goesAstray({ actor, target, hold }: PlannedManeuver): Rule<boolean> {
  const chance = hold ? 0 : missChance(yield* now(), actor, target)
  if (chance === 0) return false
  const label = `Miss chance (misses on ${chance} or less)`
  const asked = { who: actor.id, purpose: 'miss chance', label, dice: d(100), bands: [chance + 1] }
  return (yield* roll({ ...asked, audience: target.kind === 'npc' ? 'gm' : undefined })).total <= chance
}

export function* resolveManeuver(planned: PlannedManeuver): Rule<Ending> {
  const { actor, target, kind, hold } = planned
  if (kind === 'release') {
    yield* endHold(actor.id, target.id, 'let go')
    return { won: true, words: `${target.name} is free` }
  }
  if (!hold && (yield* staysHand(actor.id, target.id, ['attack'])))
    return { won: false, words: 'Cannot bring itself to attack' }
  const attempt = yield* attemptOf(planned)
  function* rolling(): Rule<Contest> {
    const rolled = yield* maneuverCheck(attempt)
    return rolled.won && (yield* goesAstray(planned)) ? { ...rolled, won: false, margin: 0 } : rolled
  }
  const contest = yield* attempt.skill ? rolling() : attacking(actor.id, target.id, ['melee'], rolling())
  if (kind !== 'escape') yield* endOn('attack', actor.id)
  const outcome = hold
    ? (isOneOf(BY_HELD, kind) ? byHeld : byHolder)(planned, hold, contest)
    : outsideGrapple(planned, contest)
  return { won: contest.won, words: yield* asOneBlow(outcome) }
}

const DEEDS: Partial<Record<ManeuverKind, string>> = {
  maintain: 'tries to keep hold of',
  damage: 'tries to hurt',
  release: 'lets go of',
  reverse: 'tries to turn the grapple on',
  'dirty-trick': 'tries a dirty trick on',
  steal: 'tries to steal from',
  sunder: 'tries to sunder the gear of',
}

export function* maneuver(args: ManeuverArgs): Rule {
  const planned = yield* planManeuver(args)
  const { actor, target, kind, hold } = planned
  const world = yield* now()
  const deed = DEEDS[kind] ?? `tries to ${maneuverName(kind)}`
  const heading = phrase`${actor} ${deed} ${target}`
  const unseen = isKnown(world, target) ? `Something ${deed} ${target.name}` : undefined
  yield* title(unseen ? orElse(heading, unseen) : heading, isKnown(world, actor) ? actor.id : null)
  if (hold && args.with && !attackInHold(actor, hold, args.with))
    yield* refuse('no-attack', `${actor.name} has no melee attack “${args.with}”.`)
  yield* mayTry(planned)
  function* resolve(): Rule {
    const { won, words } = yield* resolveManeuver(planned)
    const tone =
      kind === 'release' || (!won && !hold) ? 'plain' : won === (actor.kind === 'pc') ? 'good' : 'bad'
    const named = [actor, target].filter((one) => words.includes(one.name))
    const vague = won ? 'Succeeds' : 'Fails'
    const told = orElse(
      among(named, (seen) => (seen.length < named.length ? vague : words)),
      vague,
    )
    yield* verdict(told, tone)
    yield* settle()
  }
  yield* outsideOdds('', resolve())
}
