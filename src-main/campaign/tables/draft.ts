import type { Draft, DraftCheck, DraftRow } from '../../api/tables'
import { LIMITS } from '../../rules/core/basics/limits'
import { clamp } from '../../rules/core/basics/values'
import { rangeText, tableProblems } from '../../rules/tables/problems'
import { findTable, tablesOf } from '../../rules/tables/roll-table'
import type { Row, Table } from '../../rules/core/world/table'
import { DIE_RULE, dieText, readDie, totalsOf, type TableDie } from '../../rules/core/world/table-dice'
import { consequenceWords } from './consequences'
import { readRange, type Range } from './range'
import { jumpWords, type TableContext } from './views'

export function draftOf({ die, ...table }: Table): Draft {
  return {
    ...table,
    dice: dieText(die),
    rows: table.rows.map(({ from, to, jump, ...rest }) => ({
      ...rest,
      range: rangeText({ from, to }),
      ...(jump && { jump: { table: jump.table === table.id ? '' : jump.table, times: jump.times ?? 1 } }),
    })),
  }
}

/** From the name, as scripts and files name a table by its id. */
function unusedId(name: string, tables: readonly Table[]): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['table']
  const stem = words.join('-').slice(0, LIMITS.name - 4)
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? stem : `${stem}-${copy}`
    if (!findTable(tables, id)) return id
  }
}

function isUntouched({ range, text, jump, consequences }: DraftRow): boolean {
  return `${range}${text}`.trim() === '' && !jump && !consequences?.length
}

function rowOf({ text, jump, consequences, ruling }: DraftRow, { from, to }: Range, tableId: string): Row {
  return {
    from,
    to,
    text: text.trim(),
    ...(jump && { jump: { table: jump.table || tableId, ...(jump.times > 1 && { times: jump.times }) } }),
    ...(consequences?.length && { consequences }),
    ...(ruling && { ruling }),
  }
}

const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20]

/** Rows from 2 to 12 are for 2d6, and from 3 to 18 for 3d6. */
function dieThatFits(rows: Row[]): TableDie {
  const lowest = Math.min(...rows.map(({ from }) => from))
  const highest = Math.max(...rows.map(({ to }) => to))
  const sum = lowest > 1 && lowest <= 6 && USUAL_SIDES.includes(highest / lowest)
  return sum ? `${lowest}d${highest / lowest}` : clamp(highest, 2, LIMITS.diceSides)
}

/** Turns what is typed into a table, and says what stops it from being saved. Empty rows are passed over. */
export function checkDraft(context: TableContext, draft: Draft): DraftCheck {
  const others = tablesOf(context).filter(({ id }) => id !== draft.id)
  const name = draft.name.trim()
  const id = draft.id ?? unusedId(name, others)
  const problems: DraftCheck['problems'] = []
  const typedDie = readDie(draft.dice)
  const { from: lowest, to: highest } = totalsOf(typedDie ?? 1)
  const placed: { row: Row; place: number }[] = []
  const understood = draft.rows.map((typed, place) => {
    const next = (placed.at(-1)?.row.to ?? lowest - 1) + 1
    const range: Range | null = typed.range.trim() === '' ? { from: next, to: next } : readRange(typed.range)
    const row = rowOf(typed, range ?? { from: next, to: next }, id)
    if (range?.open) row.to = Math.max(row.to, highest)
    if (!range)
      problems.push({ row: place, message: `"${typed.range}" is not a range such as 7, 1–5 or 96–00.` })
    else if (!isUntouched(typed)) placed.push({ row, place })
    const does = (row.consequences ?? []).map((one) => consequenceWords(context.rules, one).words)
    return { range: rangeText(row), does: row.jump ? [jumpWords(row.jump, id, others), ...does] : does }
  })
  const rows = placed.map(({ row }) => row)
  const die = typedDie ?? dieThatFits(rows)
  const table: Table = { id, name, die, rows, ...(draft.ruling && { ruling: draft.ruling }) }
  const complain = (message: string): unknown => problems.push({ row: null, message })

  if (typedDie === null && draft.dice.trim() !== '') complain(`A table needs ${DIE_RULE}.`)
  else if (rows.length === 0) complain('Type or paste some rows.')
  else {
    for (const { table: where, row, code, message } of tableProblems(
      [table, ...others],
      context.rules.consequence,
    )) {
      if (where === id) problems.push({ row: row === null ? null : (placed[row]?.place ?? null), message })
      else if (code === 'loop') complain(message)
    }
  }
  if (name === '') complain('The table needs a name.')
  return { table: problems.length === 0 ? table : null, problems, dice: dieText(die), rows: understood }
}
