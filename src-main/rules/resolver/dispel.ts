/** Ending what is on a creature or a place, with a caster level check. */
import { quantityOf } from '../core/basics/amount'
import { d } from '../core/basics/dice'
import { matchOf } from '../core/basics/tags'
import { clamp, sum } from '../core/basics/values'
import { nameKey, percent } from '../core/basics/words'
import { say } from '../core/engine/narrate'
import { choose, now } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Effect, World } from '../core/world/world'
import { roll } from '../dice/roll'
import { allEffectsOn, concerning, endEffect } from '../effects/effects'
import { release } from '../effects/endings'
import type { Resolving } from './amounts'
import type { Delivery } from './delivery'
import type { OutcomeOf } from './outcome'

type Dispel = OutcomeOf<'dispel'>

const BASE_DC = 11
const BEYOND_DISPELLING = ['curse', 'cannot be dispelled']

/** All the effects of one casting, or one affliction. */
interface Quarry {
  effects: [Effect, ...Effect[]]
  label: string
  /** Null while the GM has not said. */
  dc: number | null
}

/** What the GM put on by hand is known only by its name: "Cursed", "Spider poison". */
function originOf({ origin, label, kind }: Effect): NonNullable<Effect['origin']> {
  const named = nameKey(label)
  const afflictions = ['poison', 'disease', 'curse'].filter((word) => named.includes(word))
  const wards = kind === 'spell' && /\b(delay|remove|neutrali[sz]e|detect|ward|against|from)\b/.test(named)
  return origin ?? { tags: [named, ...(wards ? [] : afflictions)] }
}

/** A spell that the GM put on by hand has no record of its casting. One that is still being cast is no quarry. */
function isLastingSpell({ origin, kind, onEnd }: Effect): boolean {
  return origin ? origin.casterLevel !== undefined : kind === 'spell' && !onEnd
}

function isSought({ of, check }: Dispel, effect: Effect): boolean {
  const { tags } = originOf(effect)
  if (!of) return isLastingSpell(effect) && matchOf(BEYOND_DISPELLING, tags) === undefined
  return (
    matchOf(of, tags) !== undefined && (check === 'save dc' || check === 'none' || isLastingSpell(effect))
  )
}

function dcOf(world: World, { check }: Dispel, effect: Effect): number | null {
  const { casterLevel, dc } = originOf(effect)
  if (check === 'none') return 0
  if (check === 'save dc') return dc ?? null
  const level = casterLevel ?? world.creatures.find(({ id }) => id === effect.source)?.level
  return typeof level === 'number' ? BASE_DC + level : null
}

/** The hardest first. With no creature, what stands by itself: zones, and spells that their casters direct. */
function quarriesOf(world: World, one: Dispel, who: string | null): Quarry[] {
  const apart = ({ kind, targets, act }: Effect): boolean => kind === 'zone' || targets.length === 0 || !!act
  const effects = who
    ? allEffectsOn(world, who).filter(
        ({ kind, within, act, endsOn }) => kind !== 'zone' && !within && (!act || endsOn?.includes('cast')),
      )
    : world.effects.filter(apart)
  const castings = Map.groupBy(
    effects.filter((effect) => isSought(one, effect)),
    ({ id, kind, stacksAs, source, origin }) =>
      who && kind === 'spell' && stacksAs ? [stacksAs, source, origin?.casterLevel].join() : id,
  )
  return [...castings.values()]
    .flatMap(([first, ...rest]): Quarry | [] =>
      first
        ? {
            effects: [first, ...rest],
            label: rest.length > 0 ? first.label.replace(/ \(.*\)$/, '') : first.label,
            dc: dcOf(world, one, first),
          }
        : [],
    )
    .toSorted((a, b) => (b.dc ?? 0) - (a.dc ?? 0))
}

function bonusOf({ scale }: Delivery, { bonus = 'level' }: Dispel): number {
  return quantityOf(bonus, scale)
}

function mostOf({ scale }: Delivery, { most, check = 'one' }: Dispel): number {
  return most === undefined ? (check === 'one' ? 1 : Infinity) : quantityOf(most, scale)
}

function* withDc({ who, scale }: Delivery, { check }: Dispel, quarry: Quarry): Rule<Quarry & { dc: number }> {
  if (quarry.dc !== null) return { ...quarry, dc: quarry.dc }
  const [what, base, suggested] =
    check === 'save dc' ? (['DC', 0, 15] as const) : (['Caster level', BASE_DC, scale?.level ?? 1] as const)
  const given = yield* choose(
    { who, purpose: 'dispel dc', label: `${what} of ${quarry.label}` },
    { type: 'number', min: 0, max: 100, suggested },
  )
  return { ...quarry, dc: base + given }
}

function* named({ who, name }: Delivery, all: Quarry[]): Rule<Quarry[]> {
  const options = all.map(({ effects, label, dc }) => ({
    value: effects[0].id,
    label,
    ...(dc && { detail: `DC ${dc}` }),
  }))
  if (!options[0] || options.length === 1) return all
  const picked = yield* choose(
    { who, purpose: 'dispel which', label: `${name}: against which?` },
    { type: 'one', options, suggested: options[0].value },
  )
  return all.filter(({ effects }) => effects[0].id === picked)
}

/** Its main work is something else, as heal's is, so it has not failed if there is nothing to end. */
export function dispelsInPassing({ outcomes }: Delivery): boolean {
  return outcomes.some(({ kind }) => ['damage', 'healing', 'restores', 'ends-conditions'].includes(kind))
}

/** One check serves every target, unless the outcome asks for one against each effect. */
export function* dispel({ delivery, amounts }: Resolving, one: Dispel, who: string | null): Rule {
  const { check = 'one' } = one
  const found = quarriesOf(yield* now(), one, who)
  const quarries: (Quarry & { dc: number })[] = []
  for (const quarry of one.named || !who ? yield* named(delivery, found) : found)
    quarries.push(yield* withDc(delivery, one, quarry))
  if (quarries.length === 0 && dispelsInPassing(delivery)) return
  if (quarries.length === 0)
    return yield* say(`${delivery.name} finds nothing to end`, { who, audience: 'gm' })
  const bonus = bonusOf(delivery, one)
  function* checked(): Rule<number> {
    const kept = check === 'one' && amounts.get(one)
    if (kept) return sum(kept)
    const { total } = yield* roll({
      who: delivery.who,
      purpose: 'dispel check',
      label: 'Caster level check',
      dice: d(20),
      parts: [{ label: 'caster level', amount: bonus }],
      bands: quarries.map(({ dc }) => dc - bonus),
    })
    amounts.set(one, [{ amount: total }])
    return total
  }
  let left = mostOf(delivery, one)
  for (const { effects, label, dc } of quarries.toSorted((a, b) => b.dc - a.dc)) {
    if (left <= 0) return
    const total = check === 'none' ? 0 : yield* checked()
    if (check !== 'none')
      yield* say(`${label}: ${total} ${total < dc ? 'misses' : 'meets'} DC ${dc}`, { who, audience: 'gm' })
    if (total < dc) continue
    left--
    const why = delivery.name.toLowerCase()
    for (const effect of effects)
      yield* concerning(effect, who ? release(effect, who, why) : endEffect(effect, why))
  }
}

/** The chance that it ends anything, and for each effect the chance that it is ended. */
export function dispelOdds(
  world: World,
  delivery: Delivery,
  one: Dispel,
  who: string | null,
): { chance: number; lines: string[]; brief: string } {
  const { check = 'one' } = one
  const quarries = quarriesOf(world, one, who)
  const meets = (dc: number): number =>
    check === 'none' ? 1 : clamp((21 + bonusOf(delivery, one) - dc) / 20, 0, 1)
  const known = quarries.flatMap(({ dc }) => (dc === null ? [] : meets(dc)))
  const most = one.named || !who || check !== 'one' ? Infinity : mostOf(delivery, one)
  const lines = quarries.map(({ label, dc }, place) => {
    if (dc === null) return `${label} (odds unknown: you will be asked)`
    // A check that is high enough for the harder ones is spent on them.
    const chance = meets(dc) - (known[place - most] ?? 0)
    return `${label} ${percent(chance)}${check === 'none' ? '' : ` (DC ${dc})`}`
  })
  const chance =
    check === 'one' ? Math.max(0, ...known) : 1 - known.reduce((none, each) => none * (1 - each), 1)
  // The players may be shown this one, so it names no DC.
  const brief = lines.map((line) => line.replace(/ \([^(]*DC[^(]*\)$/, '')).join(', ') || 'nothing to end'
  return { chance, lines, brief }
}
