import { mark, now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { say } from '../../core/engine/narrate'
import { sum, type Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { rollTable } from '../../tables/roll-table'
import { rowAt, type Hit, type Row } from '../../core/world/table'
import { totalsOf } from '../../core/world/table-dice'
import { check } from '../character/checks'
import { consequencesOf, type Consequence, type Severity } from '../consequences/consequence'
import { INSTRUMENT_SHORTFALL } from '../settings'
import { tableInPlay } from '../consequences/tables'

/** How far a spell reaches past its caster's limits. */
export interface Limits {
  power: number
  prof: number
  instruments: number
  focusShort: number
  manaShort: number
}

/** Somebody who must roll for it. */
export interface Participant {
  who: string
  /** Overcasts since their last Long Rest. */
  prior: number
  advantage: number
}

export type Price = Extract<Consequence, { kind: 'price' }>

export function safePower({ prof, instruments }: Pick<Limits, 'prof' | 'instruments'>): number {
  return Math.min(prof, instruments)
}

export function additionalInstruments({ power, prof, instruments }: Limits): number {
  return Math.max(0, instruments - Math.min(power, prof))
}

export function isOvercast(limits: Limits): boolean {
  return limits.power > safePower(limits) || limits.focusShort > 0 || limits.manaShort > 0
}

function shortfallPenalty(world: World, short: number): number {
  const pyramid = (size: number): number => (size * (size + 1)) / 2
  if (short <= 0) return 0
  return setting(world, INSTRUMENT_SHORTFALL) === 'add-after' ? pyramid(short) + 1 : pyramid(short + 1)
}

/** As modifiers to the roll: they add up to 0 or less. */
export function penaltyParts(world: World, limits: Limits, prior: number): Part[] {
  const short = limits.power - safePower(limits)
  const penalties = [
    { label: 'Focus shortfall', amount: -limits.focusShort },
    { label: 'Instrument shortfall', amount: -shortfallPenalty(world, short) },
    { label: 'Mana shortfall', amount: -Math.ceil(limits.manaShort / 3) },
    { label: 'earlier overcasts', amount: -prior },
  ]
  const relief = {
    label: 'additional Instruments',
    amount: Math.min(additionalInstruments(limits), -sum(penalties)),
  }
  return [...penalties, relief].filter(({ amount }) => amount !== 0)
}

export interface Outcome {
  hits: Hit[]
  price: Price | undefined
}

export function priceOf(row: Row): Price | undefined {
  return consequencesOf(row).find((one) => one.kind === 'price')
}

/** The number to look up on the Overcasting table. */
export function* overcastingTotal(limits: Limits, { who, prior, advantage }: Participant): Rule<number> {
  const table = yield* tableInPlay('overcasting')
  const { rows } = table
  const die = totalsOf(table.die).to
  const parts = penaltyParts(yield* now(), limits, prior)
  const bands = [2, die, ...rows.map(({ from }) => from - sum(parts))]
  const ruling = limits.power > safePower(limits) ? INSTRUMENT_SHORTFALL.id : undefined
  const { natural, total } = yield* check({
    who,
    purpose: 'overcasting',
    label: 'Overcasting',
    of: 'overcasting',
    sides: die,
    advantage,
    parts,
    bands,
    ruling,
  })
  const lookUp =
    natural === die
      ? Math.max(...rows.map(({ to }) => to))
      : natural === 1
        ? Math.min(total, ...rows.map(({ from }) => from))
        : total
  if (lookUp !== total) yield* say(`A natural ${natural} decides it`, { who, ruling: 'advantage' })
  yield* mark(`row ${rowAt(table, lookUp).from}`)
  return lookUp
}

export function* overcastingRoll(limits: Limits, participant: Participant): Rule<Outcome> {
  const lookUp = yield* overcastingTotal(limits, participant)
  const hits = yield* rollTable('overcasting', { who: participant.who, lookUp })
  return { hits, price: hits.map(({ row }) => priceOf(row)).find(Boolean) }
}

export const WARPS: Record<Severity, string> = {
  moderate: 'it has a slight side effect',
  serious: 'it has a side effect weaker than itself',
  brutal: 'it is badly flawed, or does something unmeant that is at least as strong as itself',
  terminal: 'it fails, or becomes something else entirely',
}

export function* warps(who: string, price: Price | undefined): Rule<boolean> {
  if (!price?.instability) return false
  const { instability, severity } = price
  const label = `Instability, warps on ${instability} or less`
  const { total } = yield* roll({
    who,
    purpose: 'instability',
    label,
    dice: d(6),
    bands: [instability + 1],
    ruling: 'instability',
  })
  if (total > instability) return false
  yield* mark('warped')
  if (severity === 'terminal') yield* mark('lost')
  yield* say(`The spell is warped: ${WARPS[severity]}`, { who, tone: 'bad' })
  return true
}
