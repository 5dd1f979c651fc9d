/** What a spell will do, in words and in odds. */
import { HIGH_SCALE } from '../core/basics/amount'
import { sum } from '../core/basics/values'
import type { OddsSummary } from '../core/engine/odds-summary'
import type { Context } from '../core/engine/rule'
import { effectsOn } from '../effects/effects'
import type { Delivery } from '../resolver/delivery'
import { deliveryOdds } from '../resolver/odds'
import { ownFailures, unappliedTo } from '../resolver/wards'
import { headerFacts, saveName } from './header'
import { holdsCharge } from './ongoing'
import { outcomeLines } from './outcome-text'
import { chosenOutcomes, deliveryOf, landingOf, type SpellCast } from './spell-cast'

/** "3d6+3 fire damage (half on a save) · Reflex DC 14 · 60 ft · 5 rounds" */
function castWords({ rules }: Context, cast: SpellCast): string {
  const { spell, scale } = cast
  const outcomes = chosenOutcomes(cast).map((one) => ({ ...one, choice: undefined }))
  const { save, later, dc = [] } = deliveryOf(cast)
  const facts = headerFacts(spell, scale)
  return [
    ...outcomeLines({ ...spell, outcomes, choices: [] }, scale, rules),
    save && !later && !spell.harmless && `${saveName(save)} DC ${sum(dc)}`,
    spell.range !== 'special' && facts.Range,
    facts.Targets,
    spell.duration !== 'instant' && spell.duration !== 'special' && facts.Duration,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** The same for one later use of it. */
export function deliveryWords({ rules }: Context, delivery: Delivery): string {
  const { save, dc = [], half, scale = HIGH_SCALE, attack } = delivery
  const outcomes = delivery.outcomes.map((one) => ({ ...one, choice: undefined, when: undefined }))
  return [
    ...outcomeLines({ outcomes, save, attack, onSave: half ? 'half' : 'negates' }, scale, rules),
    ...(save ? [`${saveName(save)} DC ${sum(dc)}`] : []),
  ].join(' · ')
}

/** What a zone first does to those in it, if that calls for any roll. */
function firstStrike(cast: SpellCast): Delivery {
  const moments = (['cast', 'turn', 'round'] as const).map((moment) => deliveryOf(cast, moment))
  return moments.find(({ outcomes }) => outcomes.some(({ kind }) => kind !== 'roll-bonus')) ?? landingOf(cast)
}

/** Adds what the spell does to the forecast of casting it. */
export function spellForecast(
  start: Context,
  cast: SpellCast,
  works: number,
  casting: OddsSummary,
): OddsSummary {
  const outcomes = chosenOutcomes(cast)
  const aimless =
    cast.targets.length === 0 &&
    !cast.spell.zone &&
    !cast.spell.again &&
    !holdsCharge(cast.spell) &&
    !cast.spell.trigger &&
    outcomes.some(({ on, kind }) => on !== 'caster' && kind !== 'dispel')
  const left = outcomes.length === 0 ? 'Only its save and timer are applied. The rest is yours.' : ''
  const failures = cast.targets.some((id) => id !== cast.who)
    ? ownFailures(start.world, cast.who, 'spell')
    : []
  const lands = failures.reduce((left, { amount }) => left * (1 - amount / 100), 1)
  const { targets, notes } = deliveryOdds(
    start,
    cast.spell.zone ? firstStrike(cast) : landingOf(cast),
    works * lands,
  )
  const held = effectsOn(start.world, cast.who).filter(({ endsOn }) => endsOn?.includes('cast'))
  const said = [
    ...notes,
    ...held.map(({ label }) => `Casting ends ${label}.`),
    ...[unappliedTo(start, cast.who, 'spell') ?? []].flat(),
  ]
  return {
    ...casting,
    details: [castWords(start, cast), cast.spell.summary, ...(casting.details ?? [])].filter(Boolean),
    caveat: aimless ? 'It has no targets, so what it does is yours to apply.' : left || undefined,
    targets,
    ...(said.length > 0 && { notes: [...said, ...(casting.notes ?? [])] }),
  }
}
