/**
 * The ways in which an affliction can run from here. Each save's odds are those of the real save; what follows from
 * many of them is added up, since every way through could never be played out in time.
 */
import { altered, type Alterations } from '../../core/basics/alterations'
import { termsOf, valueOf, type Amount } from '../../core/basics/amount'
import { memo } from '../../core/basics/memo'
import { sum } from '../../core/basics/values'
import { mark } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { distribution } from '../../odds/bands'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { deliver } from '../../resolver/deliver'
import { flatDc } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { ROUND } from '../../time/duration'
import type { Harm } from '../notation/harm'
import { levelOf, type Ability, type Character, type Sheet } from '../sheet/sheet'
import type { BleedOf } from '../sheet/stored'
import { scoreOf } from '../stats/abilities'
import { hitPoints } from '../stats/hit-points'
import { total } from '../stats/totals'
import { nextSave } from './afflictions'
import { HELPS } from './heal-skill'
import { TENDING_BONUS, tendingHelps, type Afflicted } from './tending'

const MOST_SAVES = 60
/** A state that is less likely than this is dropped, and so is all that is left once it adds up to under 200 such. */
const NEGLIGIBLE = 5e-6
const ALL_BUT_OVER = 200 * NEGLIGIBLE
/** The damage to all its ledgers is packed into one number, a digit of this base for each. */
const BASE = 1_024
const MOST_LEDGERS = 4

const SAVE_RESTS_ON = { fort: 'con', ref: 'dex', will: 'wis' } as const

interface Ledger {
  of: BleedOf
  drain: boolean
}

/** The chance of each packed amount of damage. */
type Damages = Map<number, number>

/** Takes one ledger's amount out of a packed one. */
type Unpack = (packed: number) => number

export interface CourseOdds {
  /** Each time at which it can be over, with the damage that it has dealt from now until then. */
  endings: { at: number; damages: Damages }[]
  damageTo: Partial<Record<BleedOf, Unpack>>
  /** That it leaves its victim dying or dead first. */
  fatal: number
}

function ledgerOf(one: Outcome): (Ledger & { amount: Amount }) | undefined {
  if (one.kind === 'damage') return { of: 'hp', drain: false, amount: one.amount }
  return one.kind === 'ability-damage'
    ? { of: one.ability, drain: one.drain ?? false, amount: one.amount }
    : undefined
}

const placeOf = (ledgers: Ledger[], { of, drain }: Ledger): number =>
  ledgers.findIndex((one) => one.of === of && one.drain === drain)

/** The chance of each packed amount that one failed save deals. */
function harmOdds(
  { outcomes }: Harm,
  ledgers: Ledger[],
  how: Alterations = {},
): { more: number; odd: number }[] {
  let odds: [number, number][] = [[0, 1]]
  for (const harm of outcomes.flatMap((one) => ledgerOf(one) ?? []))
    for (const term of termsOf(harm.amount)) {
      const unit = BASE ** placeOf(ledgers, harm)
      const throws = [...distribution({ dice: term }).entries()].filter(([, chance]) => chance > 0)
      odds = odds.flatMap(([sofar, chance]) =>
        throws.map(([total, more]): [number, number] => [
          sofar + unit * Math.max(0, valueOf(term, altered(how, term, total + term.bonus))),
          chance * more,
        ]),
      )
    }
  return odds.map(([more, odd]) => ({ more, odd }))
}

/** Each way of resting asks for the same saves. */
const knownSaves = memo((_: World) => new Map<string, number>())

/** The chance of a save, by how much better its bonus is than it is now. */
function saveOdds(
  start: Context,
  effect: Afflicted,
  healer: Character | undefined,
): (shift: number) => number {
  const save = nextSave(effect.data, effect.targets[0] ?? '')
  const dc = sum(save.dc ?? [])
  const helped = healer
    ? chanceOf(
        enumerate(start, () => tendingHelps(healer, dc)),
        HELPS,
      )
    : 0
  const known = knownSaves(start.world)
  function alone(shift: number): number {
    function* saves(): Rule {
      const { results } = yield* deliver({ ...save, outcomes: [], dc: flatDc(dc - shift) })
      if (results[0]?.fate !== 'fails') yield* mark('saves')
    }
    const key = `${effect.id} ${shift}`
    const chance = known.get(key) ?? chanceOf(enumerate(start, saves), 'saves')
    known.set(key, chance)
    return chance
  }
  const chances = new Map<number, number>()
  return (shift) => {
    if (!chances.has(shift))
      chances.set(shift, (1 - helped) * alone(shift) + (helped && helped * alone(shift + TENDING_BONUS)))
    return chances.get(shift) ?? 0
  }
}

function unpacker(ledgers: Ledger[], of: BleedOf, drain: boolean): Unpack {
  const unit = BASE ** placeOf(ledgers, { of, drain })
  return unit < 1 ? () => 0 : (packed) => Math.floor(packed / unit) % BASE
}

/** What packed damage does to an ability's modifier. */
function modifierShift(ledgers: Ledger[], victim: Character, ability: Ability): Unpack {
  const [damage, drain] = [unpacker(ledgers, ability, false), unpacker(ledgers, ability, true)]
  const [score, had] = [scoreOf(victim, ability), victim.sheet.damage[ability] ?? 0]
  const modifier = (packed: number): number =>
    (Math.max(0, score - drain(packed)) >> 1) - ((had + damage(packed)) >> 1)
  const present = modifier(0)
  return (packed) => modifier(packed) - present
}

/** Whether packed damage takes all their Con, or their hit points below 0. */
function felling(ledgers: Ledger[], world: World, victim: Character): (packed: number) => boolean {
  const [damage, drain] = [unpacker(ledgers, 'con', false), unpacker(ledgers, 'con', true)]
  const [wounds, shift] = [unpacker(ledgers, 'hp', false), modifierShift(ledgers, victim, 'con')]
  const con = scoreOf(victim, 'con') - (victim.sheet.damage.con ?? 0)
  const [hp, level] = [Math.max(0, hitPoints(world, victim)?.current ?? Infinity), levelOf(victim)]
  return (packed) => damage(packed) + drain(packed) >= con || wounds(packed) - shift(packed) * level > hp
}

export function addChance(chances: Map<number, number>, key: number, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance)
}

/** `worldAt` gives the world at a later clock, as rest alone would leave it. Null if its harm has too many parts to follow. */
export function courseOdds(
  start: Context,
  effect: Afflicted,
  healer: Character | undefined,
  worldAt: (clock: number) => World,
): CourseOdds | null {
  const { tick, data, targets } = effect
  const { effect: first, secondary = first, cure = Infinity, save } = data.affliction
  const all = [...first.outcomes, ...secondary.outcomes].flatMap((one) => ledgerOf(one) ?? [])
  const ledgers = all.filter((one, place) => placeOf(all, one) === place)
  const victimIn = (world: World): Character | undefined =>
    (world as World<Sheet>).creatures.find(({ id }) => id === targets[0])
  const patient = victimIn(start.world)
  if (!tick || !patient || ledgers.length > MOST_LEDGERS) return null
  const harms = [first, secondary].map((harm) => ({
    odds: harmOdds(harm, ledgers, effect.data.affliction.altered),
    kills: harm.outcomes.some((one) => one.kind === 'condition' && one.condition === 'dead'),
  }))
  const bonusIn = (world: World, victim: Character): number => sum(total(world, victim, save) ?? [])
  const bonusNow = bonusIn(start.world, patient)
  const passes = saveOdds(start, effect, healer)
  const damageTo = Object.fromEntries(ledgers.map(({ of }) => [of, unpacker(ledgers, of, false)]))
  const result: CourseOdds = { endings: [], damageTo, fatal: 0 }

  /** By the saves made running, twice over, plus 1 once it has struck. */
  let states = new Map<number, Damages>([[2 * data.passed + Number(data.struck), new Map([[0, 1]])]])
  let running = 1
  for (let made = 1; made <= MOST_SAVES && running > ALL_BUT_OVER; made++) {
    const at = tick.next + (made - 1) * (tick.every ?? ROUND)
    const world = worldAt(at)
    const victim = victimIn(world) ?? patient
    const [shift, fells] = [
      modifierShift(ledgers, victim, SAVE_RESTS_ON[save]),
      felling(ledgers, world, victim),
    ]
    const better = bonusIn(world, victim) - bonusNow
    const [over, failed]: [Damages, Damages] = [new Map(), new Map()]
    const next = new Map([[1, failed]])
    for (const [state, damages] of states) {
      const { odds = [], kills = false } = harms[state % 2] ?? {}
      const onward = cure === Infinity ? state : state + 2
      const saved = onward >> 1 >= cure ? over : (next.get(onward) ?? new Map<number, number>())
      if (saved !== over) next.set(onward, saved)
      damages.forEach((chance, packed) => {
        const pass = chance * passes(better + shift(packed))
        addChance(saved, packed, pass)
        if (kills) result.fatal += chance - pass
        else for (const { more, odd } of odds) addChance(failed, packed + more, (chance - pass) * odd)
      })
    }
    running = 0
    for (const damages of next.values())
      damages.forEach((chance, packed) => {
        if (fells(packed)) result.fatal += chance
        else if (made === tick.left) addChance(over, packed, chance)
        else if (chance > NEGLIGIBLE) return void (running += chance)
        damages.delete(packed)
      })
    result.endings.push({ at, damages: over })
    states = next
  }
  return result
}
