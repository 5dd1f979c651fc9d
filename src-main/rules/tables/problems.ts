import type { z } from 'zod'
import { validationMessage } from '../core/basics/validation'
import { LIMITS } from '../core/basics/limits'
import { listed, numeral, sameName } from '../core/basics/words'
import { parseDice } from '../core/basics/amount'
import { loopsIn, MOST_ROLLS } from './loops'
import type { Row, Table } from '../core/world/table'
import { totalsOf } from '../core/world/table-dice'

export interface TableProblem {
  /** The id of the table it is in. */
  table: string
  /** The row's place in that table; null for the table as a whole. */
  row: number | null
  code: 'backwards' | 'gap' | 'overlap' | 'blank' | 'dice' | 'jump' | 'consequence' | 'name' | 'loop'
  message: string
}
type Found = Omit<TableProblem, 'table'>

export function rangeText({ from, to }: Pick<Row, 'from' | 'to'>): string {
  if (from === to) return numeral(from)
  return from < 0 ? `${numeral(from)} to ${numeral(to)}` : `${from}–${to}`
}

/** Every total of the dice needs a row. Rows may run on past either end, for modifiers to reach. */
function rangeProblems({ die, rows }: Table): Found[] {
  const backwards = rows.flatMap(({ from, to }, row): Found[] =>
    from > to ? [{ row, code: 'backwards', message: `The range ${from}–${to} runs backwards.` }] : [],
  )
  if (backwards.length > 0) return backwards
  const found: Found[] = []
  const gap = (row: number | null, from: number, to: number): unknown =>
    from <= to && found.push({ row, code: 'gap', message: `Gap: no row covers ${rangeText({ from, to })}.` })
  let covered = Math.min(totalsOf(die).from - 1, ...rows.map(({ from }) => from - 1))
  for (const [row, { from, to }] of [...rows.entries()].sort(([, a], [, b]) => a.from - b.from)) {
    gap(row, covered + 1, from - 1)
    if (from <= covered) {
      const twice = rangeText({ from, to: Math.min(to, covered) })
      found.push({ row, code: 'overlap', message: `Overlap: more than one row covers ${twice}.` })
    }
    covered = Math.max(covered, to)
  }
  gap(null, covered + 1, totalsOf(die).to)
  return found
}

function rowProblems(row: Row, ids: Set<string>, consequence: z.ZodType): Omit<Found, 'row'>[] {
  const found: Omit<Found, 'row'>[] = []
  const place = `Row ${rangeText(row)}`
  if (row.text.trim() === '') found.push({ code: 'blank', message: `${place} needs some words.` })
  for (const [written, dice = ''] of row.text.matchAll(/\[(\d{0,9}d\d{1,9}(?: ?[+−-] ?\d{1,9})?)\]/gi)) {
    const allowed = `1 to ${LIMITS.diceCount} dice of 2 to ${LIMITS.diceSides} sides`
    if (!parseDice(dice))
      found.push({ code: 'dice', message: `${place}: ${written} cannot be rolled. Use ${allowed}.` })
  }
  if (row.jump && !ids.has(row.jump.table))
    found.push({
      code: 'jump',
      message: `${place} jumps to "${row.jump.table}", and there is no such table.`,
    })
  for (const one of row.consequences ?? []) {
    const { error } = consequence.safeParse(one)
    const why = error?.issues[0]?.path[0] === 'kind' ? 'this rule set has no such consequence' : null
    if (error)
      found.push({
        code: 'consequence',
        message: `${place}, ${one.kind}: ${why ?? validationMessage(error)}.`,
      })
  }
  return found
}

/** A table is found by its id or its name, so neither may be another's. */
function nameProblems(table: Table, tables: readonly Table[]): Found[] {
  const taken = [table.name, table.id].find((word) =>
    tables.some((other) => other !== table && (sameName(other.name, word) || sameName(other.id, word))),
  )
  return taken ? [{ row: null, code: 'name', message: `Another table is already called "${taken}".` }] : []
}

function loopProblems(tables: readonly Table[]): TableProblem[] {
  const loops = loopsIn(tables)
  const endless = loops.filter((loop) => loop.endless)
  const worst = endless.length > 0 ? endless : loops
  const [first] = worst
  if (!first) return []
  const names = [...new Set(worst.map(({ table }) => table.name))]
  const where = listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names)
  const message = !first.endless
    ? `The jumps from ${where} hardly ever end: they take over ${MOST_ROLLS} rolls on average.`
    : first.inside
      ? `A “roll twice” never ends on ${where}: inside one, only a row that does not multiply the rolls is a way out.`
      : `A loop with no way out: every roll on ${where} leads to another.`
  return [{ table: first.table.id, row: null, code: 'loop', message }]
}

/**
 * Why a set of tables cannot be played; empty when every roll on each of them ends on a row that makes sense.
 * Give it all of a campaign's tables (`tablesOf`), each of the shape that the `table` schema allows.
 */
export function tableProblems(tables: readonly Table[], consequence: z.ZodType): TableProblem[] {
  const ids = new Set(tables.map(({ id }) => id))
  const found = tables.flatMap((table) =>
    [
      ...nameProblems(table, tables),
      ...rangeProblems(table),
      ...table.rows.flatMap((one, row) =>
        rowProblems(one, ids, consequence).map((problem) => ({ ...problem, row })),
      ),
    ].map((problem) => ({ ...problem, table: table.id })),
  )
  const unsound = new Set(
    found.filter(({ code }) => ['backwards', 'gap', 'overlap'].includes(code)).map(({ table }) => table),
  )
  return [...found, ...loopProblems(tables.filter(({ id }) => !unsound.has(id)))]
}
