/** What a hit's riders add to its forecast: their damage, and the chance that the hit costs its target their Source. */
import { percent } from '../../core/basics/words'
import type { Bar } from '../../core/engine/odds-summary'
import { context, eachStep, mark } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import { settle } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import type { Attack } from '../../notation/attacks'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { setbackOf } from '../../odds/forecast'
import { inDetail } from '../../odds/in-detail'
import { damageOdds } from '../../resolver/odds'
import type { SpecialAbility } from '../abilities/ability'
import { negativeLevels } from '../health/negative-levels'
import type { Character, Sheet } from '../sheet/sheet'
import { modifierOf } from '../stats/abilities'
import { drewBlood, isPlayed, playRider, ridersOf, type Hit } from './riders'

/** One way that riders can go. */
interface Way {
  chance: number
  taken: number
  /** The chance of a setback from all that is not damage. */
  risk: number
  /** Set if they leave the target less able to concentrate. */
  weakened?: Context
}

interface RiderOdds {
  ways: Way[]
  holds: number
}

const UNTOUCHED: Way = { chance: 1, taken: 0, risk: 0 }

function frailty({ world }: Context, who: string): string {
  const [subject] = findCreatures(world as World<Sheet>, who)
  return `${subject && modifierOf(world, subject, 'con')} ${negativeLevels(world, who)}`
}

function merged(ways: Way[], who: string): Way[] {
  const alike = Map.groupBy(ways, ({ taken, risk, weakened }) =>
    [taken, risk.toFixed(9), weakened && frailty(weakened, who)].join(),
  )
  return [...alike.values()].map((all) => ({
    ...UNTOUCHED,
    ...all[0],
    chance: all.reduce((total, { chance }) => total + chance, 0),
  }))
}

/** Follows each throw of a rider's dice to the rule set's reaction. */
function oddsOf(
  start: Context,
  hit: Hit,
  rider: SpecialAbility,
  detailed: boolean,
): RiderOdds & { setback?: Bar } {
  const who = hit.target.id
  const found = new Map<string, Pick<Way, 'taken' | 'weakened'>>()
  function* once(): Rule {
    let way = 'way'
    const { taken, tookHold } = yield* eachStep(playRider(hit, rider), (step) => {
      if (step.kind === 'event' && step.event.type === 'rolled') way += ` ${step.event.natural}`
      return step
    })
    const after = yield* context()
    found.set(way, { taken, weakened: frailty(after, who) === frailty(start, who) ? undefined : after })
    yield* mark(way)
    if (tookHold) yield* mark('holds')
    yield* eachStep(settle(), (step) =>
      step.kind === 'mark' ? { ...step, outcome: `${way}: ${step.outcome}` } : step,
    )
  }
  const outcomes = rider.delivery?.outcomes ?? rider.affliction?.effect.outcomes ?? []
  const saves = !outcomes.some(({ kind }) => kind === 'damage')
  const odds = enumerate(start, () => (detailed ? inDetail(once(), { saves }) : once()))
  let setback: Bar | undefined
  const ways = [...found].map(([way, result]) => {
    const chance = chanceOf(odds, way)
    const own = [...odds.marks].filter(([outcome]) => outcome.startsWith(`${way}: `))
    const marks = new Map(own.map(([outcome, share]) => [outcome.slice(way.length + 2), share / chance]))
    const bar = setbackOf(start, { ...odds, marks })
    setback ??= bar
    return { ...result, chance, risk: bar?.chance ?? 0 }
  })
  return { ways: merged(ways, who), holds: chanceOf(odds, 'holds'), setback }
}

/** The chance that exactly so many of these come up. */
function exactly(count: number, chances: readonly number[]): number {
  const [first, ...rest] = chances
  if (first === undefined || count < 0) return Number(count === 0)
  return first * exactly(count - 1, rest) + (1 - first) * exactly(count, rest)
}

interface HitForecast {
  /** Of one hit that deals so much itself. `earlier` are the swings before it, with their chances to hit. */
  of(
    attack: Attack,
    earlier: readonly { attack: Attack; hits: number }[],
  ): (amount: number) => { damage: number; risk: number }
  /** The words for the setback, once one has been met. */
  setback(): string | undefined
  notes(): string[]
}

/** One die decides the concentration check, so the risk of a hit with its riders is the greatest of their risks. */
export function forecastHits(start: Context, attacker: Character, target: Character): HitForecast {
  const who = target.id
  let label: string | undefined
  const concentrates = damageOdds(start, who, 1).marks.size > 0
  const risks = new Map<string, number>()
  function damageRisk(amount: number, from = start): number {
    if (!concentrates) return 0
    const key = from === start ? `${amount}` : `${amount} ${frailty(from, who)}`
    if (!risks.has(key)) {
      const bar = setbackOf(start, damageOdds(from, who, amount))
      label ??= bar?.label
      risks.set(key, bar?.chance ?? 0)
    }
    return risks.get(key) ?? 0
  }
  const known = new Map<SpecialAbility, RiderOdds>()
  const unplayed = new Set<string>()
  function riderOdds(attack: Attack, rider: SpecialAbility): RiderOdds {
    const odds = known.get(rider)
    if (odds) return odds
    const { setback, ...fresh } = oddsOf(start, { attacker, target, attack }, rider, concentrates)
    label ??= setback?.label
    known.set(rider, fresh)
    return fresh
  }
  function waysOf(attack: Attack, earlier: Parameters<HitForecast['of']>[1], wounded: boolean): Way[] {
    let all = [UNTOUCHED]
    for (const rider of ridersOf(start.world, attacker, attack)) {
      if (!isPlayed(rider)) unplayed.add(rider.name.toLowerCase())
      if (!isPlayed(rider) || (rider.needsWound && !wounded)) continue
      const counted = earlier
        .filter((one) => ridersOf(start.world, attacker, one.attack).includes(rider))
        .map(({ hits }) => hits)
      const due = rider.rule?.kind === 'rend' ? exactly(rider.rule.hits - 1, counted) : 1
      if (due === 0) continue
      const own = [
        ...riderOdds(attack, rider).ways.map((way) => ({ ...way, chance: way.chance * due })),
        { ...UNTOUCHED, chance: 1 - due },
      ]
      const both = all.flatMap((a) =>
        own.map((b) => ({
          chance: a.chance * b.chance,
          taken: a.taken + b.taken,
          risk: Math.max(a.risk, b.risk),
          weakened: b.weakened ?? a.weakened,
        })),
      )
      all = merged(
        both.filter(({ chance }) => chance > 0),
        who,
      )
    }
    return all
  }
  return {
    of(attack, earlier) {
      const [unwounded, wounded] = [waysOf(attack, earlier, false), waysOf(attack, earlier, true)]
      return (amount) =>
        (drewBlood(attack, amount) ? wounded : unwounded).reduce(
          (total, { chance, taken, risk, weakened }) => ({
            damage: total.damage + chance * taken,
            risk: total.risk + chance * Math.max(risk, damageRisk(amount + taken, weakened)),
          }),
          { damage: amount, risk: 0 },
        )
    },
    setback: () => label,
    notes() {
      const chances = [...known]
        .filter(([{ rule }]) => rule?.kind !== 'rend')
        .map(([{ name }, { holds }]) =>
          holds > 0 ? `${name.toLowerCase()} ${percent(holds)}` : `no ${name.toLowerCase()}`,
        )
      return [
        ...(chances.length > 0 ? [`On a hit: ${chances.join(' · ')}`] : []),
        ...(unplayed.size > 0 ? [`Yours to apply: ${[...unplayed].join(', ')}`] : []),
      ]
    },
  }
}
