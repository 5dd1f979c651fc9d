/** The exact odds of a delivery on each of its targets, from the same rolls and defences as in play. */
import { termsText, valueOf, type Term } from '../core/basics/amount'
import { d } from '../core/basics/dice'
import { listed } from '../core/basics/words'
import type { TargetOdds } from '../core/engine/odds-summary'
import { mark } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { distribution } from '../odds/bands'
import { dryRun } from '../odds/dry-run'
import { chanceOf, enumerate } from '../odds/enumerate'
import { altered, needsRoll, type Alterations } from './alterations'
import { termsIn } from './amounts'
import { chancesOf, meanTaken, type Chances } from './blow'
import { unappliedAgainst } from './defences'
import { BEYOND_POOL } from './deliver'
import type { Delivery } from './delivery'
import { reachAll, type Reach } from './reach'
import { defend, FATES, incoming, shareOf, timesOf, volleysOf, type Struck } from './rolls'
import { allTags } from './tags'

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
    const blow = reach.outcomes.flatMap((one) => {
      const share = shareOf(delivery, one, struck.fate)
      if (one.kind !== 'damage' || share === 0) return []
      const terms = termsIn(delivery, one.amount, timesOf(delivery, reach, struck.critical))
      return terms.map((term) => ({ ...incoming(delivery, one, share, term.type), chances: spread(term) }))
    })
    damage += chance * meanTaken(reach.defences, blow)
  }
  // Resistance is tried once for all the rays; each then hits and is saved against by itself.
  const { volleys } = volleysOf(delivery, reach)
  const unresisted = totals.missed < 1 ? 1 - totals.resisted / (1 - totals.missed) : 0
  const hold = unresisted > 1e-12 ? unresisted * (1 - (1 - totals.fails / unresisted) ** volleys) : 0
  return { hold, damage: damage * volleys }
}

/** `works` is the chance that it is delivered at all. Damage is that of the first round. */
export function deliveryOdds(
  start: Context,
  delivery: Delivery,
  works = 1,
): { targets: TargetOdds[]; notes: string[] } {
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
    const damaging = outcomes.some(({ kind }) => kind === 'damage')
    return {
      id: target.id,
      chance: works * inPool * hold,
      damage: damaging ? works * inPool * damage : null,
      note,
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
  return { targets, notes }
}
