import { Problem } from '../../api/problem'
import type { DraftRow, Pasted } from '../../api/tables'
import { LIMITS } from '../../rules/core/basics/limits'
import { rangeText } from '../../rules/tables/problems'
import { findTable } from '../../rules/tables/roll-table'
import type { Table } from '../../rules/core/world/table'
import { readDie, totalsOf } from '../../rules/core/world/table-dice'
import { rollsMovedFirst } from './columns'
import { withFootnotesInPlace, withoutInlineNotes } from './footnotes'
import { gridOf, plainWords } from './markup'
import { RANGE, readRange, type Range } from './range'

const MOST_CHARACTERS = 500_000
const BULLET = /^(?:[*#•]+ ?|[-+–] )/
const NUMBERED = new RegExp(
  String.raw`^(?<range>${RANGE})(?:[.):](?!\d) ?| [\p{Pd}:|=] | |$)(?<text>.*)$`,
  'iu',
)
const COLUMN_HEADING =
  /^(?:\d*d[\d%]+(?: ?\+ ?\d*d?\d+)*|rolls?|die|dice|results?|effects?|#)(?: \W*(?:\d*d[\d%]+|rolls?|results?|effects?)\W*)*$/i

interface Line {
  range: Range | null
  text: string
  /** The line with its number, in case that turns out to be part of the words: "3 rats appear". */
  whole: string
}

function joined(cells: string[]): string {
  return cells
    .filter(Boolean)
    .reduce((text, cell) => (text ? `${text}${/[.:!?]$/.test(text) ? '' : '.'} ${cell}` : cell), '')
}

function lineOf(cells: string[], twoColumns: boolean): Line {
  const [first = '', second = ''] = cells
  if (cells.length === 1) {
    const whole = first.replace(BULLET, '')
    const { range = '', text = whole } = NUMBERED.exec(whole)?.groups ?? {}
    return { range: readRange(range), text, whole }
  }
  const range = readRange(twoColumns && second ? `${first}–${second}` : first)
  return { range, text: joined(cells.slice(range ? 1 + Number(twoColumns) : 0)), whole: joined(cells) }
}

/** A long table is often set as two halves side by side. */
function unfolded(rows: string[][]): string[][] {
  const numbered = rows.filter(([first = '']) => readRange(first))
  const end = readRange(numbered.at(-1)?.[0] ?? '')?.to ?? NaN
  const fold = numbered[0]?.findIndex((cell, column) => column > 1 && readRange(cell)?.from === end + 1) ?? -1
  if (fold < 0) return rows
  const right = numbered.map((cells) => cells.slice(fold)).filter((cells) => cells.some(Boolean))
  if (!right.every(([first = '']) => readRange(first))) return rows
  return [...rows.map((cells) => cells.slice(0, fold)), ...unfolded(right)]
}

/** "From" and "to" in columns of their own. */
function hasTwoColumns(rows: string[][]): boolean {
  const numbered = rows.filter(([first = '']) => readRange(first))
  return numbered.every(
    ([first = '', second = '', ...rest]) => /^\d+$/.test(first) && /^\d*$/.test(second) && rest.some(Boolean),
  )
}

/** Only where the row says nothing else first: "roll twice for each attack" is no jump. */
function jumpIn(text: string, tables: readonly Table[]): DraftRow['jump'] {
  const again =
    /^(?:roll|re-?roll)(?: again)?( twice)?(?: more| again)?(?: on this table)?(?:$|[.,;!]| \(| and (?:keep|apply|use) both| ignoring)/i.exec(
      text,
    )
  if (again) return { table: '', times: again[1] ? 2 : 1 }
  const [, twice, ref = ''] = /^(?:roll( twice)? on|go to) (?:the )?([^.,;!(]+)/i.exec(text) ?? []
  const target = findTable(tables, ref) ?? findTable(tables, ref.replace(/^table | table\s*$/i, ''))
  return target && { table: target.id, times: twice ? 2 : 1 }
}

function numberedRows(lines: Line[]): { range: Range; text: string }[] {
  const rows: { range: Range; text: string }[] = []
  for (const { range, text, whole } of lines) {
    const last = rows.at(-1)
    // A number alone on its line has its words on the next, even if they begin with a number.
    if (last?.text === '' && text !== '' && range?.from !== last.range.to + 1) last.text = whole
    else if (range) rows.push({ range, text })
    else if (last) last.text = `${last.text} ${text}`
  }
  // Markdown numbers a list whose items all say "1.".
  const allOnes = rows.every(({ range }) => range.to === 1)
  return allOnes ? rows.map(({ text }, index) => ({ range: { from: index + 1, to: index + 1 }, text })) : rows
}

/** Numbers that begin only a few of a list's items, or come in no order, are part of their words. */
function isNumbered(lines: Line[]): boolean {
  const ranges = lines.flatMap(({ range }) => range ?? [])
  const runsOn =
    ranges.length > 1 && ranges.every(({ from }, index) => from === (ranges[index - 1]?.to ?? 0) + 1)
  const likeRolls =
    ranges.some(({ from, to }) => from <= 1 || to > from) ||
    ranges.every(({ from }, index) => from > (ranges[index - 1]?.to ?? 0))
  return runsOn || (likeRolls && ranges.length * 2 > lines.length)
}

const DICE = /\b\d*d\d+(?: ?\+ ?\d*d\d+)*(?: ?[+−-] ?\d+)?\b/gi

/** Only one that the rows fit: "2d6 goblins" in a title is not what is rolled. */
function sumNamedIn(headings: string[], ranges: Range[]): string {
  function fits(die: string): boolean {
    const { from, to } = totalsOf(die)
    return ranges.some((range) => range.from <= from) && ranges.some((range) => range.open ?? range.to >= to)
  }
  const named = headings.flatMap((heading) => heading.match(DICE) ?? []).map(readDie)
  return named.filter((die) => typeof die === 'string').find(fits) ?? ''
}

/** Rows for the editor from whatever was copied. It checks nothing: the editor shows any gap or overlap. */
export function readPaste(pasted: string, tables: readonly Table[]): Pasted {
  const tooMuch = (what: string): Problem => new Problem('too-big', `That is too much to paste: ${what}.`)
  if (pasted.length > MOST_CHARACTERS)
    throw tooMuch(`the limit is ${MOST_CHARACTERS.toLocaleString('en')} characters`)
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^\ufeff/, '')
  const rowLimit = `a row holds at most ${LIMITS.text.toLocaleString('en')} characters`
  const rowsLimit = `a table holds at most ${LIMITS.tableRows.toLocaleString('en')} rows`
  if (text.split('\n').some(({ length }) => length > 2 * LIMITS.text)) throw tooMuch(rowLimit)

  const inline = withoutInlineNotes(text)
  const grid = gridOf(inline.text)
  if (grid.rows.length > 3 * LIMITS.tableRows) throw tooMuch(rowsLimit)
  const { rows: noted, leftOut } = withFootnotesInPlace(grid, inline.notes)
  const plain = noted.map((row) => row.map(plainWords)).filter((row) => row.some(Boolean))
  const cells = unfolded(rollsMovedFirst(plain) ?? plain)
  const twoColumns = hasTwoColumns(cells)
  const lines = cells.map((row) => lineOf(row, twoColumns))
  const numbered = isNumbered(lines)
  const rows = numbered ? numberedRows(lines) : lines.map(({ whole }) => ({ range: null, text: whole }))
  if (rows.length === 0) throw new Problem('bad-input', 'There are no rows in that text.')
  if (rows.length > LIMITS.tableRows) throw tooMuch(rowsLimit)
  if (rows.some((row) => row.text.length > LIMITS.text)) throw tooMuch(rowLimit)

  const above = numbered
    ? cells.slice(
        0,
        lines.findIndex(({ range }) => range),
      )
    : []
  const title = above
    .map((row) => row.filter(Boolean))
    .find((row) => row.length === 1 && !COLUMN_HEADING.test(row[0] ?? ''))
  return {
    name: (plainWords(grid.caption) || (title?.[0]?.replace(BULLET, '') ?? '')).slice(0, LIMITS.name),
    dice: sumNamedIn(
      [...above.flat(), ...grid.headings, grid.caption],
      rows.flatMap(({ range }) => range ?? []),
    ),
    rows: rows.map(({ range, text: words }) => {
      const jump = jumpIn(words, tables)
      return {
        range: range ? rangeText(range) + (range.open ? '+' : '') : '',
        text: words,
        ...(jump && { jump }),
      }
    }),
    warnings: leftOut
      .slice(0, 3)
      .map((note) => `No row refers to this note, so it is left out: “${plainWords(note)}”`),
  }
}
