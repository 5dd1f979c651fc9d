/** The exact odds of a delivery on each of its targets, from the same rolls and defences as in play. */
import { termsText, valueOf, type Term } from '../core/basics/amount'
import { d } from '../core/basics/dice'
import { memo } from '../core/basics/memo'
import { listed } from '../core/basics/words'
import type { Bar, Odds, TargetOdds } from '../core/engine/odds-summary'
import { mark } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import { settled } from '../core/engine/settle'
import type { Rule } from '../core/engine/steps'
import type { World } from '../core/world/world'
import { distribution } from '../odds/bands'
import { dryRun } from '../odds/dry-run'
import { chanceOf, enumerate } from '../odds/enumerate'
import { setbackOf } from '../odds/forecast'
import { inDetail } from '../odds/in-detail'
import { altered, needsRoll, type Alterations } from '../core/basics/alterations'
import { termsIn } from './amounts'
import { chancesOf, meanTaken, takenChances, together, type Chances, type Thrown } from './blow'
import { unappliedAgainst } from './defences'
import { BEYOND_POOL, deliver } from './deliver'
import type { Delivery } from './delivery'
import { dispelOdds, dispelsInPassing } from './dispel'
import { landedOn } from './lasting'
import { damageOutcomes, type Outcome } from './outcome'
import { lastHitPoint } from './outcomes'
import { reachAll, type Reach } from './reach'
import { defend, FATES, incoming, shareOf, timesOf, volleysOf, type Struck } from './rolls'
import { allTags } from './tags'
import { withSourceTags } from './traits'

type Spread = (term: Term) => Chances

/** What its dice can come to, worked out once for all its targets. */
function spreadsOf(how: Alterations): Spread {
  const known = new Map<string, Chances>()
  return (term) => {
    const key = termsText([term])
    const naturals = (): number[] => distribution({ dice: needsRoll(how, term) ? term : d(0, 0) })
    const spread =
      known.get(key) ??
      chancesOf(
        naturals().map((chance, natural) => [
          Math.max(0, valueOf(term, altered(how, term, natural + term.bonus))),
          chance,
        ]),
      )
    known.set(key, spread)
    return spread
  }
}

const STRIKES = FATES.flatMap((fate) => [false, true].map((critical): Struck => ({ fate, critical })))
const markOf = ({ fate, critical }: Struck): string => `${fate}${critical ? ' critically' : ''}`

function blowOf(delivery: Delivery, reach: Reach, struck: Struck, spread: Spread): Thrown[] {
  return reach.outcomes.flatMap((one) => {
    const share = shareOf(delivery, one, struck.fate)
    if (one.kind !== 'damage' || share === 0) return []
    const terms = termsIn(delivery, one.amount, timesOf(delivery, reach, struck.critical))
    return terms.map((term) => ({ ...incoming(delivery, one, share, term.type), chances: spread(term) }))
  })
}

function oddsOn(
  start: Context,
  delivery: Delivery,
  reach: Reach,
  spread: Spread,
): { hold: number; damage: number } {
  function* once(): Rule {
    yield* mark(markOf(yield* defend(delivery, reach)))
  }
  const odds = enumerate(start, once)
  const totals = { missed: 0, resisted: 0, saves: 0, 'fails-first': 0, fails: 0 }
  let damage = 0
  for (const struck of STRIKES) {
    const chance = chanceOf(odds, markOf(struck))
    if (chance === 0) continue
    totals[struck.fate] += chance
    const blow = blowOf(delivery, reach, struck, spread)
    if (!reach.outcomes.some((one) => one.kind === 'damage' && one.spares))
      damage += chance * meanTaken(reach.defences, blow)
    else
      for (const [amount, part] of takenChances(reach.defences, blow))
        damage += chance * part * Math.min(amount, lastHitPoint(start, reach.target))
  }
  // Resistance is tried once for all the rays; each then hits and is saved against by itself.
  const { volleys } = volleysOf(delivery, reach)
  const unresisted = totals.missed < 1 ? 1 - totals.resisted / (1 - totals.missed) : 0
  const hold = unresisted > 1e-12 ? unresisted * (1 - (1 - totals.fails / unresisted) ** volleys) : 0
  return { hold, damage: damage * volleys }
}

/** What is on each target, or else on the field, with the chance that the check ends it. */
function dispelNotes(world: World, delivery: Delivery, reaches: Reach[]): string[] {
  const places = delivery.targets.length > 0 ? reaches : [{ target: null, outcomes: delivery.outcomes }]
  return places.flatMap(({ target, outcomes }) =>
    outcomes.flatMap((one) => {
      if (one.kind !== 'dispel') return []
      const { lines } = dispelOdds(world, delivery, one, target?.id ?? null)
      if (lines.length === 0 && dispelsInPassing(delivery)) return []
      return `${target?.name ?? 'On the field'}: ${lines.join(', ') || 'nothing to end'}`
    }),
  )
}

/** `works` is the chance that it is delivered at all. Damage is that of the first round. */
export function deliveryOdds(
  start: Context,
  given: Delivery,
  works = 1,
): { targets: TargetOdds[]; notes: string[] } {
  const delivery = withSourceTags(start, given)
  const { result: reaches, after } = dryRun(start, reachAll(delivery))
  const spread = spreadsOf(delivery)
  const [pool] = delivery.hdPool === undefined ? [] : termsIn(delivery, delivery.hdPool)
  const targets = reaches.map((reach): TargetOdds => {
    const { target, turned, unaffected, poolNeeded, outcomes } = reach
    if (turned) return { id: turned.by.id, chance: 0, damage: null, note: 'turns it back on its caster' }
    const inPool = pool
      ? [...spread(pool)].reduce((total, [size, chance]) => total + (size >= poolNeeded ? chance : 0), 0)
      : 1
    const note = unaffected ?? (inPool === 0 ? BEYOND_POOL : '')
    if (note) return { id: target.id, chance: 0, damage: null, note }
    const { hold, damage } = oddsOn(after, delivery, reach, spread)
    const ends = !dispelsInPassing(delivery) && outcomes.find((one) => one.kind === 'dispel')
    const dispelled = ends ? dispelOdds(start.world, delivery, ends, target.id) : undefined
    const ended = dispelled?.chance ?? 1
    const damaging = outcomes.some(({ kind }) => kind === 'damage')
    return {
      id: target.id,
      chance: works * inPool * hold * ended,
      damage: damaging ? works * inPool * damage : null,
      note: dispelled && outcomes.length === 1 ? dispelled.brief : note,
    }
  })
  const notes = reaches.flatMap(({ target, unaffected, willing, immunities, defences, outcomes }) => {
    if (unaffected || willing || defences.length === 0) return []
    const left = unappliedAgainst(defences, allTags(start.rules, delivery, outcomes))
    return [
      ...(immunities.length > 0 ? [`${target.name} is ${listed(immunities)}`] : []),
      ...(left ? [`${target.name} · ${left}`] : []),
    ]
  })
  return { targets, notes: [...dispelNotes(start.world, delivery, reaches), ...notes] }
}

const knownDamageOdds = memo((_: World) => new Map<string, Odds>())

/** What so much plain damage sets off. Every act of a turn asks this of the same few amounts. */
export function damageOdds(start: Context, who: string, amount: number): Odds {
  const known = knownDamageOdds(start.world)
  const key = `${who} ${amount}`
  const blow = (): Rule<unknown> =>
    deliver({ kind: 'call', name: '', who: null, targets: [who], outcomes: damageOutcomes([{ amount }]) })
  const odds = known.get(key) ?? enumerate(start, () => settled(blow()))
  known.set(key, odds)
  return odds
}

/** The bad end of the rule set's reaction to one target's share of it: in Rocksfall, losing the Source. */
export function deliverySetback(start: Context, whole: Delivery, who: string): Bar | undefined {
  const alone: Delivery = { ...whole, targets: [who], missiles: undefined, hdPool: undefined }
  const setbackIn = (delivery: Delivery): Bar | undefined =>
    setbackOf(
      start,
      enumerate(start, () => settled(inDetail(deliver(delivery)))),
    )
  const reach = dryRun(start, reachAll(whole)).result.find(({ target }) => target.id === who)
  if (!reach || reach.unaffected) return undefined
  if (!reach.outcomes.some(({ kind }) => kind === 'damage')) return setbackIn(alone)
  let named: Bar | undefined
  const byDamage = (amount: number): number => {
    const setback = setbackOf(start, damageOdds(start, who, amount))
    named ??= setback
    return setback?.chance ?? 0
  }
  const odds = enumerate(start, function* (): Rule {
    yield* mark(markOf(yield* defend(whole, reach)))
  })
  const spread = spreadsOf(whole)
  const ways = STRIKES.flatMap((struck) => {
    const share = chanceOf(odds, markOf(struck))
    return share > 0
      ? { struck, share, taken: takenChances(reach.defences, blowOf(whole, reach, struck, spread)) }
      : []
  })
  const volley = chancesOf(
    ways.flatMap(({ share, taken }) =>
      [...taken].map(([amount, chance]) => [amount, chance * share] as const),
    ),
  )
  const later = Array.from({ length: volleysOf(whole, reach).volleys - 1 }, () => volley)
  let chance = 0
  for (const { struck, share, taken } of ways) {
    const rest = reach.outcomes.filter((one) => one.kind !== 'damage' && shareOf(whole, one, struck.fate) > 0)
    const outcomes = rest.map((one): Outcome => ({ ...one, onSave: 'nothing', secondSave: undefined }))
    const other =
      rest.length > 0 ? setbackIn({ ...landedOn(who, whole), lasts: whole.lasts, outcomes }) : undefined
    named ??= other
    // One check is made, at the hardest DC.
    for (const [amount, part] of later.reduce(together, taken))
      chance += share * part * Math.max(byDamage(amount), other?.chance ?? 0)
  }
  return named && { ...named, chance }
}
