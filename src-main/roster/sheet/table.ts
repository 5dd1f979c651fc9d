import type { Fixes, Problem, SheetView } from '../draft'
import { quoted, RosterError } from '../error'
import { FIELDS, type RuleSet } from '../fields'
import { checkCreatureCount } from '../limits'
import type { Creature, Reading } from '../reading'
import { cellName, columnLetters, linesOf, type Grid, type Layout, type Lines } from './grid'
import { fieldsNamed, findHeader, headingKey, matchHeading, rulesOfHeadings } from './header'
import { mapColumns, type Column, type Mapping } from './mapping'

interface Line {
  index: number
  cells: string[]
}

const SUBHEADING = /^(score|value|total|mod|modifier|bonus|max|maximum|current|cur)$/
const SUMMARY = /^((party|grand) )?(sub)?(totals?|sum|averages?|avg|mean)( \(.*\))?:?$/i

/** Finds the party in a workbook's sheets, or in the one grid of a text file. */
export function readTable(grids: Grid[], rules: RuleSet, fixes: Fixes): Omit<Reading, 'format'> {
  const ranked = grids
    .map((grid) => ({ grid, header: findHeader(grid, rules, fixes.layout) }))
    .sort((a, b) => b.header.score - a.header.score)
  const chosen = ranked.find(({ grid }) => grid.name === fixes.sheet) ?? ranked[0]
  if (!chosen || chosen.grid.rows.length === 0) throw new RosterError('The file is empty.')
  const { grid } = chosen
  const { layout } = chosen.header
  const header = fixes.header ?? chosen.header.index
  const lines = linesOf(grid, layout)
  const { headings, end } = readHeadings(lines, header, rules)
  const body = bodyOf(lines, end, headings)
  const columns = columnsOf(headings, body)
  if (header === -1 && columns.length < 2) {
    throw new RosterError(
      'This is not a roster: it has no headings such as Name and Level, and is no stat block or character export.',
    )
  }
  const mapping = mapColumns(columns, rules, fixes.columns)
  const sheet = viewOf(grids, grid, layout, header, columns, mapping)
  const warnings = ranked
    .filter((other) => other !== chosen && other.header.score >= 3)
    .map(
      (other) =>
        `Only the sheet ${quoted(grid.name)} was read; ${quoted(other.grid.name)} may hold characters too.`,
    )
  const ignored = sheet.columns.filter(({ field, heading, samples }) => !field && heading && samples.length)
  if (ignored.length) {
    const more = ignored.length > 8 ? ` and ${ignored.length - 8} more` : ''
    warnings.push(
      `Not read: ${ignored
        .slice(0, 8)
        .map(({ heading }) => quoted(heading))
        .join(', ')}${more}.`,
    )
  }
  const problems = mappingProblems(mapping, layout)
  const creatures = mapping.columns.has('name') ? creaturesOf(body, mapping, grid, layout, warnings) : []
  if (layout === 'rows') problems.push(...overflows(grid, header, creatures, fixes))
  return { rules: rulesOfHeadings(headings, rules), creatures, warnings, problems, sheet }
}

/** Headings may take two lines: "Str" over "Score" and "Mod", or "Abilities" over "Str" and "Dex". */
function readHeadings(lines: Lines, header: number, rules: RuleSet): { headings: string[]; end: number } {
  const [above = [], main = [], below = []] = [-1, 0, 1].map((offset) =>
    Array.from(lines[header + offset] ?? [], (cell = '') => cell.trim()),
  )
  if (header === -1) return { headings: [], end: -1 }
  const hasNumbers = below.some((cell) => /\d/.test(cell))
  const split =
    !hasNumbers &&
    (below.some((cell) => SUBHEADING.test(headingKey(cell))) || fieldsNamed(below, rules).size >= 3)
  let group = ''
  const headings = Array.from({ length: Math.max(main.length, split ? below.length : 0) }, (_, at) => {
    const own = main[at] ?? ''
    const sub = split ? (below[at] ?? '') : ''
    group = own || group
    if (SUBHEADING.test(headingKey(sub))) return /^(value|total)$/i.test(sub) ? group : `${group} ${sub}`
    if (matchHeading(sub, rules)) return sub
    return own || (matchHeading(above[at] ?? '', rules) ? (above[at] ?? '') : sub)
  })
  return { headings, end: split ? header + 1 : header }
}

/** The lines below the headings, without blank ones, rules of dashes and repeats of the headings. */
function bodyOf(lines: Lines, end: number, headings: string[]): Line[] {
  const repeated = headingKey(headings.join(''))
  const body = lines.flatMap((line, index) => {
    if (index <= end || !line) return []
    const text = line.map((cell) => cell.trim()).join('')
    return /^[-:=+_\s]*$/.test(text) || (repeated && headingKey(text) === repeated)
      ? []
      : [{ index, cells: line }]
  })
  // Notes and totals are not yet told from characters here, so they get some room.
  checkCreatureCount(body.length - 100)
  return body
}

function columnsOf(headings: string[], body: Line[]): Column[] {
  const used = new Set(headings.flatMap((heading, index) => (heading ? [index] : [])))
  for (const { cells } of body) cells.forEach((cell, index) => cell.trim() && used.add(index))
  if (used.size > 1000)
    throw new RosterError('The sheet has more than 1,000 fields for a character, the limit for a roster.')
  return [...used]
    .sort((a, b) => a - b)
    .map((index) => ({
      index,
      heading: headings[index] ?? '',
      cells: body.map(({ cells }) => cellText(cells[index])),
    }))
}

/** Undoes the two ways in which a CSV file keeps text from being taken for a formula. */
function cellText(cell = ''): string {
  return cell.trim().replace(/^'(?='*[=+\-@])|^="([^"]*)"$/, '$1')
}

function creaturesOf(
  body: Line[],
  { columns }: Mapping,
  grid: Grid,
  layout: Layout,
  warnings: string[],
): Creature[] {
  const onSheet = grid.name ? ` of sheet ${quoted(grid.name)}` : ''
  return body.flatMap(({ index }, position) => {
    const place = layout === 'rows' ? `row ${index + 1}` : `column ${columnLetters(index)}`
    const creature: Required<Pick<Creature, 'id' | 'place' | 'values' | 'places'>> = {
      id: index,
      place,
      values: {},
      places: {},
    }
    for (const [field, column] of columns) {
      creature.values[field] = column.cells[position]
      creature.places[field] =
        `cell ${layout === 'rows' ? cellName(index, column.index) : cellName(column.index, index)}${onSheet}`
    }
    const filled = Object.values(creature.values).filter(Boolean).map(String)
    const name = String(creature.values.name ?? '')
    const apart = position > 0 && body[position - 1]?.index !== index - 1
    const lone = filled.length === 1 && columns.size > 1
    const isNote = lone && (!name || apart || /^(#|\/\/)|:|\.$/.test(name) || name.split(' ').length > 6)
    if (filled.length === 0) return []
    if (isNote || SUMMARY.test(name)) {
      warnings.push(`Skipped ${place}, which is not a character: ${quoted(name || filled.join(' '))}.`)
      return []
    }
    if (lone) warnings.push(`In ${place}, ${quoted(name)} has a name and nothing else.`)
    return [creature]
  })
}

function mappingProblems({ columns, clashes }: Mapping, layout: Layout): Problem[] {
  const noun = layout === 'rows' ? 'column' : 'row'
  const messages = clashes.map(({ field, columns: rivals }) => {
    const names = rivals.map(({ index }) => `${noun} ${labelOf(index, layout)}`).join(' and ')
    return `${FIELDS[field].label} is given in both ${names}, with different values; rename or ignore one.`
  })
  if (!columns.has('name'))
    messages.unshift(
      `No ${noun} is headed Name, so the characters cannot be told apart; add headings such as Name and Level.`,
    )
  return messages.map((message) => ({ message }))
}

/** An unquoted separator inside a cell pushes the rest of its row under the wrong headings. */
function overflows({ rows, widths }: Grid, header: number, creatures: Creature[], fixes: Fixes): Problem[] {
  const width = widths?.[header] ?? Infinity
  return creatures.flatMap(({ id = 0 }) => {
    const cells = rows[id] ?? []
    const settled =
      fixes.columns?.[cells.length - 1] !== undefined || fixes.fields?.some(({ draft }) => draft === id)
    if (cells.length <= width || settled) return []
    const extra = `cell ${cellName(id, cells.length - 1)}, ${quoted(cells.at(-1) ?? '')}, has no heading`
    return [
      {
        draft: id,
        message: `Row ${id + 1} is too long: ${extra}. Put quotes around any cell that holds the separator.`,
      },
    ]
  })
}

function labelOf(index: number, layout: Layout): string {
  return layout === 'rows' ? columnLetters(index) : String(index + 1)
}

function viewOf(
  grids: Grid[],
  { name }: Grid,
  layout: Layout,
  header: number,
  columns: Column[],
  mapping: Mapping,
): SheetView {
  const fields = new Map([...mapping.columns].map(([field, { index }]) => [index, field]))
  return {
    name,
    names: grids.map((grid) => grid.name),
    layout,
    header,
    columns: columns.map(({ index, heading, cells }) => ({
      index,
      heading,
      label: labelOf(index, layout),
      field: fields.get(index) ?? null,
      samples: cells.filter(Boolean).slice(0, 3),
    })),
  }
}
