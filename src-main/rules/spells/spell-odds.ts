/** The exact odds of a spell on each of its targets, from the same rolls that play makes. */
import { mark, type Context, type Rule } from '../core/engine/rule'
import { sum } from '../core/basics/values'
import { d, type Dice } from '../core/basics/dice'
import { distribution } from '../odds/bands'
import { chanceOf, enumerate } from '../odds/enumerate'
import type { OddsSummary, TargetOdds } from '../core/engine/odds-summary'
import { dryRun } from '../odds/dry-run'
import { altered, needsRoll } from '../resolver/alterations'
import { diceOf } from './amounts'
import type { BaseGame } from './base-game'
import { dcOf, defend, FATES, saveAtCasting, shareOf, timesOf, volleysOf, type Struck } from './defences'
import { headerFacts, saveName } from './header'
import { outcomeLines } from './outcome-text'
import { chosenOutcomes, reachAll, type Reach } from './reach'
import type { SpellCast } from './spell-cast'

type Spread = (dice: Dice) => [amount: number, chance: number][]

/** What a cast's dice can come to, worked out once for all its targets. */
function spreadsOf(cast: SpellCast): Spread {
  const known = new Map<string, ReturnType<Spread>>()
  return (dice) => {
    const key = `${dice.count} ${dice.sides} ${dice.bonus}`
    const spread =
      known.get(key) ??
      distribution({ dice: needsRoll(cast, dice) ? dice : d(0, 0) }).flatMap(
        (chance, natural): ReturnType<Spread> =>
          chance > 0 ? [[altered(cast, dice, natural + dice.bonus), chance]] : [],
      )
    known.set(key, spread)
    return spread
  }
}

const STRIKES = FATES.flatMap((fate) => [false, true].map((critical): Struck => ({ fate, critical })))
const markOf = ({ fate, critical }: Struck): string => `${fate}${critical ? ' critically' : ''}`

function oddsOn(
  start: Context,
  game: BaseGame,
  cast: SpellCast,
  reach: Reach,
  spread: Spread,
): { hold: number; damage: number } {
  function* once(): Rule {
    yield* mark(markOf(yield* defend(game, cast, reach)))
  }
  const odds = enumerate(start, once)
  const totals = { missed: 0, resisted: 0, saves: 0, 'fails-first': 0, fails: 0 }
  let damage = 0
  for (const struck of STRIKES) {
    const chance = chanceOf(odds, markOf(struck))
    totals[struck.fate] += chance
    for (const one of reach.outcomes) {
      const share = shareOf(cast, one, struck.fate)
      if (one.kind !== 'damage' || share * chance === 0) continue
      for (const [amount, itsChance] of spread(
        diceOf(cast, one.amount, timesOf(cast, reach, one, struck.critical)),
      )) {
        const blow = { amount: Math.floor(amount * share), type: one.type, nonlethal: one.nonlethal }
        damage += chance * itsChance * (game.damageTaken?.(start.world, reach.target, blow) ?? blow.amount)
      }
    }
  }
  // Resistance is tried once for all the rays; each then hits and is saved against by itself.
  const { volleys } = volleysOf(cast, reach)
  const unresisted = totals.missed < 1 ? 1 - totals.resisted / (1 - totals.missed) : 0
  const hold = unresisted > 1e-12 ? unresisted * (1 - (1 - totals.fails / unresisted) ** volleys) : 0
  return { hold, damage: damage * volleys }
}

/** `works` is the chance that the spell is cast at all. Damage is that of the first round. */
function targetOdds(start: Context, game: BaseGame, cast: SpellCast, works: number): TargetOdds[] {
  const { result: reaches, after } = dryRun(start, reachAll(game, cast))
  const spread = spreadsOf(cast)
  const { hdPool } = cast.spell
  const pools = hdPool === undefined ? null : spread(diceOf(cast, hdPool))
  return reaches.map((reach) => {
    const { id } = reach.target
    const inPool =
      pools?.reduce((total, [pool, chance]) => total + (pool >= reach.poolNeeded ? chance : 0), 0) ?? 1
    const note = reach.unaffected ?? (inPool === 0 ? 'beyond the spell’s Hit Dice' : '')
    if (note) return { id, chance: 0, damage: null, note }
    const { hold, damage } = oddsOn(after, game, cast, reach, spread)
    const damaging = reach.outcomes.some(({ kind }) => kind === 'damage')
    return {
      id,
      chance: works * inPool * hold,
      damage: damaging ? works * inPool * damage : null,
      note,
    }
  })
}

/** "3d6+3 fire damage (half on a save) · Reflex DC 14 · 60 ft · 5 rounds" */
function castWords({ rules }: Context, cast: SpellCast): string {
  const { spell, scale } = cast
  const outcomes = chosenOutcomes(cast).map((one) => ({ ...one, choice: undefined }))
  const save = saveAtCasting(cast)
  const facts = headerFacts(spell, scale)
  return [
    ...outcomeLines({ ...spell, outcomes, choices: [] }, scale, rules),
    save && `${saveName(save)} DC ${sum(dcOf(cast))}`,
    spell.range !== 'special' && facts.Range,
    facts.Targets,
    spell.duration !== 'instant' && spell.duration !== 'special' && facts.Duration,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Adds what the spell does to the forecast of casting it. */
export function spellForecast(
  start: Context,
  game: BaseGame,
  cast: SpellCast,
  works: number,
  casting: OddsSummary,
): OddsSummary {
  const outcomes = chosenOutcomes(cast)
  const aimless = cast.targets.length === 0 && outcomes.some(({ on }) => on !== 'caster')
  const left = outcomes.length === 0 ? 'Only its save and timer are applied. The rest is yours.' : ''
  return {
    ...casting,
    details: [castWords(start, cast), cast.spell.summary, ...(casting.details ?? [])].filter(Boolean),
    caveat: aimless ? 'It has no targets, so what it does is yours to apply.' : left || undefined,
    targets: targetOdds(start, game, cast, works),
  }
}
