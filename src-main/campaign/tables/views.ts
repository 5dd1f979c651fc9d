import { Problem } from '../../api/problem'
import type { TableRolls, TableSummary, TableView } from '../../api/tables'
import type { GameEvent } from '../../rules/core/world/events'
import type { Context } from '../../rules/core/engine/rule'
import { rowChances } from '../../rules/tables/table-odds'
import { rangeText } from '../../rules/tables/problems'
import { findTable, tablesOf } from '../../rules/tables/roll-table'
import { rowAt, type Row, type Table } from '../../rules/core/world/table'
import { dieText, shownTotal, totalsOf } from '../../rules/core/world/table-dice'
import type { Campaign } from '../campaign'
import { consequenceWords } from './consequences'

export type TableContext = Omit<Context, 'override'>

const TIMES = ['', '', ' twice', ' three times', ' four times']

export function tableById(context: TableContext, id: string): Table {
  const found = findTable(tablesOf(context), id)
  if (!found) throw new Problem('no-table', 'That table is no longer in the campaign.')
  return found
}

/** With every table of the campaign's own that it leads to, so that it works wherever it is imported. */
export function withItsJumps(start: Table, house: readonly Table[]): Table[] {
  const wanted = new Set([start])
  for (const { rows } of wanted) {
    const targets = new Set(rows.map(({ jump }) => jump?.table))
    for (const own of house) if (targets.has(own.id)) wanted.add(own)
  }
  return [...wanted]
}

function summary({ world, rules }: TableContext, { id, name }: Table): TableSummary {
  const has = (tables: readonly Table[]): boolean => tables.some((table) => table.id === id)
  return { id, name, origin: !has(world.tables) ? 'built-in' : has(rules.tables(world)) ? 'edited' : 'house' }
}

export function tableList(context: TableContext): TableSummary[] {
  const all = tablesOf(context).map((table) => summary(context, table))
  const house = all.filter(({ origin }) => origin === 'house').sort((a, b) => a.name.localeCompare(b.name))
  return [...all.filter(({ origin }) => origin !== 'house'), ...house]
}

export function jumpWords(jump: NonNullable<Row['jump']>, from: string, tables: readonly Table[]): string {
  const times = TIMES[jump.times ?? 1]
  if (jump.table === from) return times ? `Roll${times} more` : 'Roll again'
  return `Roll${times} on ${findTable(tables, jump.table)?.name ?? jump.table}`
}

function hitsIn(events: readonly GameEvent[]): Extract<GameEvent, { type: 'row-hit' }>[] {
  return events.filter((event) => event.type === 'row-hit')
}

export function tableRolls({ present }: Campaign): TableRolls {
  const rolled = present.recent.filter(({ events }) => hitsIn(events).length > 0)
  return {
    entries: rolled.map(({ id }) => id),
    chain: hitsIn(rolled[0]?.events ?? []).map(({ table, tableName, total }) => ({
      table,
      name: tableName,
      total,
    })),
  }
}

export function tableView(
  campaign: Campaign,
  { table: id, modifier, roll }: { table: string; modifier: number; roll?: number },
): TableView | null {
  const tables = tablesOf(campaign)
  const table = findTable(tables, id)
  if (!table) return null
  const chances = rowChances(table, modifier)
  const hits = tableRolls(campaign)
    .chain.filter((step) => step.table === table.id)
    .map(({ total }) => ({ total, row: rowAt(table, total) }))
  const shown = roll === undefined ? null : shownTotal(table.die, roll)
  const pointed = shown === null ? null : rowAt(table, shown + modifier)
  return {
    ...summary(campaign, table),
    dice: dieText(table.die),
    highest: totalsOf(table.die).to,
    rows: table.rows.map((row, index) => ({
      range: rangeText(row),
      text: row.text,
      chance: chances[index] ?? 0,
      jump: row.jump ? { table: row.jump.table, words: jumpWords(row.jump, table.id, tables) } : null,
      does: (row.consequences ?? []).map((one) => consequenceWords(campaign.rules, one)),
      ruling: row.ruling ?? null,
      hits: hits.filter((hit) => hit.row === row).map(({ total }) => total),
      pointed: row === pointed,
    })),
  }
}
