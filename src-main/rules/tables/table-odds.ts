import { rowAt, type Row, type Table } from '../core/world/table'
import { totalsOf, waysOf } from '../core/world/table-dice'

/** The chance of each row, in the table's order, for one roll with that modifier. */
export function rowChances(table: Table, modifier = 0): number[] {
  const first = rowAt(table, -Infinity)
  const last = rowAt(table, Infinity)
  const ways = waysOf(table.die)
  const least = totalsOf(table.die).from + modifier
  const added = (some: number[]): number => some.reduce((a, b) => a + b, 0)
  const all = added(ways)
  return table.rows.map((row) => {
    const start = row === first ? 0 : Math.max(0, row.from - least)
    const end = row === last ? ways.length : Math.max(0, row.to - least + 1)
    return added(ways.slice(start, end)) / all
  })
}

export interface Ending {
  table: Table
  row: Row
  chance: number
}

/** Gauss–Jordan on rows of [coefficients…, constant]. Every loop has a way out, so no pivot is zero. */
function solve(system: number[][]): number[] {
  for (let pivot = 0; pivot < system.length; pivot++) {
    const line = system[pivot] ?? []
    const unit = line.map((value) => value / (line[pivot] ?? 1))
    system = system.map((other, index) =>
      index === pivot
        ? unit
        : other.map((value, column) => value - (other[pivot] ?? 0) * (unit[column] ?? 0)),
    )
  }
  return system.map((line) => line.at(-1) ?? 0)
}

/**
 * Where a roll ends after every jump, loops included. The expected rolls on each table are a small linear
 * system: v = start + (jumps into it) · v. A "roll twice" row is followed for its first roll.
 */
export function endings(tables: readonly Table[], startId: string): Ending[] {
  const reachable = new Set(tables.filter(({ id }) => id === startId))
  for (const { rows } of reachable) {
    for (const { jump } of rows)
      for (const table of jump ? tables : []) if (table.id === jump?.table) reachable.add(table)
  }
  const nodes = [...reachable].map((table) => ({ table, chances: rowChances(table) }))
  const visits = solve(
    nodes.map(({ table: target }) => [
      ...nodes.map(({ table, chances }) =>
        table.rows.reduce(
          (total, { jump }, index) => total - (jump?.table === target.id ? (chances[index] ?? 0) : 0),
          Number(table === target),
        ),
      ),
      Number(target.id === startId),
    ]),
  )
  return nodes.flatMap(({ table, chances }, node) =>
    table.rows.flatMap((row, index) =>
      row.jump ? [] : [{ table, row, chance: (visits[node] ?? 0) * (chances[index] ?? 0) }],
    ),
  )
}
