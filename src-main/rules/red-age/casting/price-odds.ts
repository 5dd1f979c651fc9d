import type { RollRequest } from '../../core/engine/requests'
import type { Context } from '../../core/engine/rule'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { endings } from '../../tables/table-odds'
import { tablesOf } from '../../tables/roll-table'
import { rowAt, type Row, type Table } from '../../core/world/table'
import type { Severity } from '../consequences/consequence'
import { overcastingTotal, priceOf, warps, type Participant, type Price, type Limits } from './overcasting'

interface Chance {
  price: Price | undefined
  chance: number
}

function scaled(chances: Chance[], by: number): Chance[] {
  return chances.map(({ price, chance }) => ({ price, chance: chance * by }))
}

/** The jump that `endings` may follow. Within a "roll twice" another such row is rolled again; the first price ends the search. */
function onward({ id }: Table, row: Row, multiplied: boolean): Row['jump'] {
  if ((row.jump?.times ?? 1) > 1) return multiplied ? { table: id } : undefined
  return priceOf(row) ? undefined : row.jump
}

/** The first price that a row comes to, through whatever jumps a campaign has added. */
function firstPrices(tables: readonly Table[], row: Row): Chance[] {
  const price = priceOf(row)
  if (price || !row.jump) return [{ price, chance: 1 }]
  const { table: start, times = 1 } = row.jump
  const followed = tables.map((table) => ({
    ...table,
    rows: table.rows.map((one) => ({ ...one, jump: onward(table, one, times > 1) })),
  }))
  const once = endings(followed, start).flatMap(({ table, row: { from }, chance }) =>
    scaled(firstPrices(tables, rowAt(tables.find(({ id }) => id === table.id) ?? table, from)), chance),
  )
  const free = once.reduce((total, one) => total + (one.price ? 0 : one.chance), 0)
  const priced = once.filter((one) => one.price)
  return [
    ...Array.from({ length: times }, (_, earlier) => scaled(priced, free ** earlier)).flat(),
    { price: undefined, chance: free ** times },
  ]
}

/** `lost` is a Terminal warp. */
export type PriceOdds = Record<Severity | 'none' | 'warped' | 'lost', number>

/** One participant's Overcasting roll. Only a leader's `warped` and `lost` mean anything. */
export function priceOdds(
  start: Context,
  limits: Limits,
  participant: Participant,
): { rolls: RollRequest[]; odds: PriceOdds } {
  const tables = tablesOf(start)
  const thrown = enumerate(start, () => overcastingTotal(limits, participant))
  const odds = { none: 0, moderate: 0, serious: 0, brutal: 0, terminal: 0, warped: 0, lost: 0 }
  const rows = tables.find(({ id }) => id === 'overcasting')?.rows ?? []
  for (const row of rows.filter(({ from }) => thrown.marks.has(`row ${from}`))) {
    for (const { price, chance } of scaled(firstPrices(tables, row), chanceOf(thrown, `row ${row.from}`))) {
      const instability = enumerate(start, () => warps(participant.who, price))
      odds[price?.severity ?? 'none'] += chance
      odds.warped += chance * chanceOf(instability, 'warped')
      odds.lost += chance * chanceOf(instability, 'lost')
    }
  }
  return { rolls: thrown.rolls, odds }
}
