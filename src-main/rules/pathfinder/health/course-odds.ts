/**
 * The ways in which an affliction can run from here. Each save's odds are those of the real save; what follows from
 * many of them is added up, since every way through could never be played out in time.
 */
import { termsOf, valueOf, type Amount } from '../../core/basics/amount'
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
import { bleedOf, type BleedOf } from '../sheet/stored'
import { scoreOf } from '../stats/abilities'
import { hitPoints } from '../stats/hit-points'
import { total } from '../stats/totals'
import { nextSave } from './afflictions'
import { HELPS } from './heal-skill'
import { TENDING_BONUS, tendingHelps, type Afflicted } from './tending'

const MOST_SAVES = 60
const NEGLIGIBLE = 1e-7
/** The damage to all its ledgers is packed into one number, a digit of this base for each. */
const BASE = 1_024
const MOST_LEDGERS = 4

const SAVE_RESTS_ON = { fort: 'con', ref: 'dex', will: 'wis' } as const

interface Ledger {
  of: BleedOf
  drain: boolean
}

export interface CourseOdds {
  /** Each way in which it is over, with the damage that it has dealt from now until then. */
  endings: { at: number; chance: number; dealt: (of: BleedOf) => number }[]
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
function harmOdds({ outcomes }: Harm, ledgers: Ledger[]): [number, number][] {
  let odds: [number, number][] = [[0, 1]]
  for (const harm of outcomes.flatMap((one) => ledgerOf(one) ?? []))
    for (const term of termsOf(harm.amount)) {
      const unit = BASE ** placeOf(ledgers, harm)
      const throws = [...distribution({ dice: term }).entries()].filter(([, chance]) => chance > 0)
      odds = odds.flatMap(([sofar, chance]) =>
        throws.map(([total, more]): [number, number] => [
          sofar + unit * Math.max(0, valueOf(term, total + term.bonus)),
          chance * more,
        ]),
      )
    }
  return odds
}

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
  const known = new Map<number, number>()
  function plain(shift: number): number {
    function* saves(): Rule {
      const { results } = yield* deliver({ ...save, outcomes: [], dc: flatDc(dc - shift) })
      if (results[0]?.fate !== 'fails') yield* mark('saves')
    }
    const chance = known.get(shift) ?? chanceOf(enumerate(start, saves), 'saves')
    known.set(shift, chance)
    return chance
  }
  return (shift) => (1 - helped) * plain(shift) + (helped && helped * plain(shift + TENDING_BONUS))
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
  if (!tick || ledgers.length > MOST_LEDGERS) return null
  const harms = [first, secondary].map((harm) => ({
    odds: harmOdds(harm, ledgers),
    kills: harm.outcomes.some((one) => one.kind === 'condition' && one.condition === 'dead'),
  }))
  const reader = (of: BleedOf, drain: boolean): ((packed: number) => number) => {
    const place = placeOf(ledgers, { of, drain })
    return place < 0 ? () => 0 : (packed) => Math.floor(packed / BASE ** place) % BASE
  }
  const dealtTo = new Map(
    bleedOf.options.map((of) => [of, { damage: reader(of, false), drain: reader(of, true) }]),
  )
  const extra = (of: BleedOf, how: 'damage' | 'drain', packed: number): number =>
    dealtTo.get(of)?.[how](packed) ?? 0

  const victimIn = (world: World): Character | undefined =>
    (world as World<Sheet>).creatures.find(({ id }) => id === targets[0])
  const bonusIn = (world: World, victim?: Character): number =>
    sum((victim && total(world, victim, save)) ?? [])
  const bonusNow = bonusIn(start.world, victimIn(start.world))
  const passes = saveOdds(start, effect, healer)

  const result: CourseOdds = { endings: [], fatal: 0 }
  /** By the saves made running, twice over, plus 1 once it has struck; then by the packed damage. */
  let states = new Map([[2 * data.passed + Number(data.struck), new Map([[0, 1]])]])
  const saves = Math.min(tick.left ?? Infinity, MOST_SAVES)
  for (let made = 0; made < saves && states.size > 0; made++) {
    const at = tick.next + made * (tick.every ?? ROUND)
    const world = worldAt(at)
    const victim = victimIn(world)
    if (!victim) return null
    const shift = (ability: Ability, packed: number): number => {
      const had = victim.sheet.damage[ability] ?? 0
      const score = scoreOf(victim, ability)
      const lower =
        Math.floor(Math.max(0, score - extra(ability, 'drain', packed)) / 2) - Math.floor(score / 2)
      return lower - (Math.floor((had + extra(ability, 'damage', packed)) / 2) - Math.floor(had / 2))
    }
    const conLeft = scoreOf(victim, 'con') - (victim.sheet.damage.con ?? 0)
    const hp = hitPoints(world, victim)?.current ?? Infinity
    const fells = (packed: number): boolean => {
      const lost = extra('hp', 'damage', packed) - shift('con', packed) * levelOf(victim)
      return (
        extra('con', 'damage', packed) + extra('con', 'drain', packed) >= conLeft || (lost > 0 && lost > hp)
      )
    }
    const base = bonusIn(world, victim) - bonusNow
    const next = new Map<number, Map<number, number>>()
    const into = (state: number): Map<number, number> => {
      const damages = next.get(state) ?? new Map<number, number>()
      next.set(state, damages)
      return damages
    }
    const over = (packed: number, chance: number): unknown =>
      result.endings.push({ at, chance, dealt: (of) => extra(of, 'damage', packed) })
    for (const [state, damages] of states) {
      const { odds = [], kills = false } = harms[state % 2] ?? {}
      const cured = Math.floor(state / 2) + 1 >= cure
      const [saved, failed] = [cure === Infinity ? into(state) : into(state + 2), into(1)]
      for (const [packed, chance] of damages) {
        const pass = chance * passes(base + shift(SAVE_RESTS_ON[save], packed))
        if (cured) over(packed, pass)
        else saved.set(packed, (saved.get(packed) ?? 0) + pass)
        if (kills) result.fatal += chance - pass
        else
          for (const [more, odd] of odds)
            failed.set(packed + more, (failed.get(packed + more) ?? 0) + (chance - pass) * odd)
      }
    }
    for (const [state, damages] of next) {
      for (const [packed, chance] of damages) {
        const felled = fells(packed)
        if (felled) result.fatal += chance
        else if (made + 1 === tick.left) over(packed, chance)
        if (felled || chance < NEGLIGIBLE) damages.delete(packed)
      }
      if (damages.size === 0) next.delete(state)
    }
    states = next
  }
  return result
}
