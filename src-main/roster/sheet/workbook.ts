import { zipSync } from 'fflate/browser'
import type { CellValue, Sheet } from 'hucre'
import type { Parts } from '../archive'
import type { Fixes } from '../draft'
import { reasonOf, RosterError } from '../error'
import type { RuleSet } from '../fields'
import { LIMITS } from '../limits'
import type { ParsedRoster } from '../parsed-roster'
import { checkXmlLimits } from '../xml/limits'
import { rowAdder, type Grid, type GridLimits } from './grid'
import { hiddenSheets, withPlainRows } from './ods'
import { readTable } from './table'

type Format = 'xlsx' | 'ods'

export async function readWorkbook(
  format: Format,
  parts: Parts,
  rules: RuleSet,
  fixes: Fixes,
): Promise<ParsedRoster> {
  return { format, ...readTable(await workbookGrids(format, parts), rules, fixes) }
}

export async function workbookGrids(format: Format, parts: Parts, limits?: GridLimits): Promise<Grid[]> {
  for (const part of parts.values()) checkXmlLimits(new TextDecoder().decode(part))
  const sheets = await loadSheets(format, parts)
  return sheets.filter((sheet) => !sheet.hidden && !sheet.veryHidden).map((sheet) => toGrid(sheet, limits))
}

/** Packed again, so that the library sees only the parts that passed the limits. */
function packed(parts: Parts): Uint8Array {
  return zipSync(Object.fromEntries(parts), { level: 0 })
}

async function xlsxSheets(parts: Parts): Promise<Sheet[]> {
  const { readXlsx } = await import('hucre/xlsx')
  return (await readXlsx(packed(parts), { maxRows: LIMITS.sheetLines + 1 })).sheets
}

async function odsSheets(parts: Parts): Promise<Sheet[]> {
  const { readOds } = await import('hucre/ods')
  const content = new TextDecoder().decode(parts.get('content.xml'))
  const plain = new Map(parts).set('content.xml', new TextEncoder().encode(withPlainRows(content)))
  const hidden = hiddenSheets(content)
  return (await readOds(packed(plain))).sheets.map((sheet, index) => ({ ...sheet, hidden: hidden[index] }))
}

async function loadSheets(format: Format, parts: Parts): Promise<Sheet[]> {
  try {
    return await (format === 'xlsx' ? xlsxSheets : odsSheets)(parts)
  } catch (error) {
    throw new RosterError(`The file cannot be read as a spreadsheet (${reasonOf(error)}).`)
  }
}

function toGrid({ name, rows, cells }: Sheet, limits?: GridLimits): Grid {
  const grid: Grid = { name, rows: [] }
  const add = rowAdder(grid, limits)
  rows.forEach((values, row) => {
    const text = values.map((value, column) => {
      // A formula that was saved without its result must not pass for an empty cell.
      const formula = value === null ? cells?.get(`${row},${column}`)?.formula : undefined
      return formula ? `=${formula}` : cellText(value)
    })
    add(row, text)
  })
  return grid
}

function cellText(value: CellValue): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE!'
  // Spreadsheets show 15 digits, which hides a formula's rounding error.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : String(value ?? '')
}
