import type { OwnSpell } from '../../rules/spells/spell-entry'
import { toText } from '../decode'
import { RosterError } from '../error'
import type { RuleSet } from '../fields'
import { checkFileSize } from '../limits'
import type { RosterFile } from '../read'
import type { Grid, GridLimits } from '../sheet/grid'
import { headingKey } from '../sheet/header'
import { printedBlocks } from './block'
import { checkedSpell, HEADINGS, spellFrom, type Printed } from './printed'
import { wikiSpells } from './wiki-line'

type Column = keyof Printed

const MOST_SPELLS = 9_000
const SEARCH_DEPTH = 50

const tooLong = (): RosterError =>
  new RosterError('The file holds more than 9,000 spells, the limit for a list.')
/** Shared lists carry each spell's whole page in one cell. */
const SHEET_LIMITS: GridLimits = { cellLength: 100_000, tooLong }

/** A roster has names and levels too, and may list a school. */
const TELLING: Column[] = ['school', 'castingTime', 'components', 'range', 'duration', 'save', 'resistance']

/** A list in several languages marks the English columns: `name_en`, "School (English)". */
const ENGLISH = /^(en|eng|english)[\W_]+|[\W_]+(en|eng|english)\W*$/i
const NAME_LIKE = /^(spell)?(name|title)|^spells$/

interface Header {
  index: number
  columns: [Column, number][]
}

function columnsOf(keys: string[]): [Column, number][] {
  return Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.flatMap((heading): [Column, number][] => {
      const at = keys.indexOf(headingKey(heading))
      return at < 0 ? [] : [[column as Column, at]]
    }),
  )
}

/** The columns, if these are the headings of a list of spells. The name may be missing from them. */
function spellColumns(cells: readonly string[]): [Column, number][] | undefined {
  const keys = Array.from(cells, (cell = '') => headingKey(cell.slice(0, 100).trim().replace(ENGLISH, '')))
  const columns = columnsOf(keys)
  const has = (wanted: Column): boolean => columns.some(([column]) => column === wanted)
  const signs = TELLING.filter(has).length + (keys.includes('spelllevel') ? 2 : 0)
  if (has('name')) return signs >= 2 ? columns : undefined
  if (signs < 4) return undefined
  const name = keys.findIndex((key) => NAME_LIKE.test(key))
  return name < 0 ? columns : [['name', name], ...columns]
}

function headerOf({ rows }: Grid): Header | undefined {
  for (const [index, cells = []] of rows.slice(0, SEARCH_DEPTH).entries()) {
    const columns = spellColumns(cells)
    if (columns) return { index, columns }
  }
  return undefined
}

function printedRows(grid: Grid): [string, Printed][] | null {
  const header = headerOf(grid)
  if (!header) return null
  if (!header.columns.some(([column]) => column === 'name'))
    throw new RosterError(
      `Row ${header.index + 1} heads a list of spells, but which column holds their names? Head that one “name”.`,
    )
  return grid.rows.flatMap((cells, row): [string, Printed][] => {
    if (!cells || row <= header.index) return []
    const printed: Printed = {}
    for (const [column, at] of header.columns) printed[column] ||= cells[at]?.replace(/^NULL$/, '')
    return [[`Row ${row + 1}`, printed]]
  })
}

/** Each spell with its place in the file, and the way to read it. */
type Found = [place: string, read: () => OwnSpell][]

async function spellsIn(bytes: Uint8Array, rules: RuleSet): Promise<Found | null> {
  const found = (printed: [string, Printed][] | null): Found | null =>
    printed?.map(([place, one]) => [place, () => spellFrom(one, rules === 'rocksfall')]) ?? null
  if (String.fromCharCode(...bytes.subarray(0, 2)) === 'PK') {
    const parts = (await import('../archive')).unpack(bytes)
    const format = parts.has('xl/workbook.xml') ? 'xlsx' : parts.has('content.xml') ? 'ods' : null
    if (!format) return null
    const grids = await (await import('../sheet/workbook')).workbookGrids(format, parts, SHEET_LIMITS)
    const lists = grids.map(printedRows).filter((rows) => rows !== null)
    return lists.length > 0 ? found(lists.flat()) : null
  }
  const text = toText(bytes)
  const lines = rules === 'red-age' ? wikiSpells(text) : []
  if (lines.length > 0) return lines.map(([place, one]) => [place, () => checkedSpell(one)])
  const { csvGrid } = await import('../sheet/csv')
  const isSheet = text
    .split('\n', SEARCH_DEPTH)
    .some((line) => headerOf({ name: '', rows: [line.slice(0, 10_000).split(/[\t,;|]/)] }))
  if (isSheet)
    return found(printedRows(csvGrid(text, (sample) => headerOf(sample)?.columns.length ?? 0, SHEET_LIMITS)))
  const blocks = printedBlocks(text)
  return blocks.length > 0 ? found(blocks) : null
}

export interface SpellList {
  spells: OwnSpell[]
  /** Why each of the others cannot be read. */
  faults: string[]
}

/** Reads a spreadsheet of spells, or spell blocks. Null if the file is neither. */
export async function readSpells(
  { name, bytes }: RosterFile,
  rules: RuleSet,
  progress?: (share: number) => void,
): Promise<SpellList | null> {
  try {
    checkFileSize(bytes.length)
    const printed = await spellsIn(bytes, rules)
    if (!printed) return null
    if (printed.length > MOST_SPELLS) throw tooLong()
    const list: SpellList = { spells: [], faults: [] }
    for (const [index, [place, read]] of printed.entries()) {
      try {
        list.spells.push(read())
      } catch (error) {
        if (!(error instanceof RosterError)) throw error
        list.faults.push(`${place}: ${error.message}.`)
      }
      progress?.(index / printed.length)
    }
    if (list.spells.length === 0) throw new RosterError(list.faults[0] ?? 'The list holds no spells.')
    return list
  } catch (error) {
    throw error instanceof RosterError ? new RosterError(`${name}: ${error.message}`) : error
  }
}
