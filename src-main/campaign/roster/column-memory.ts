/** The GM's matching of a sheet's columns, kept by heading so that it still fits when columns are added or moved. */
import type { Fixes, Roster, SheetView } from '../../roster/draft'
import { headingKey } from '../../roster/sheet/header'
import type { ColumnMatch } from '../../rules/core/world/world'

/** The share of a remembered sheet's headings that a file must still have. */
const ALIKE = 0.75

export interface Matched {
  roster: Roster
  /** To remember, if the GM or an earlier import matched anything. */
  match?: ColumnMatch
  recalled: boolean
}

/** A column with no heading goes by its place, and so does a repeat of one. */
function keysOf({ columns }: SheetView): string[] {
  const keys = columns.map(({ heading }) => headingKey(heading))
  return columns.map(({ index }, at) => (keys[at] && keys.indexOf(keys[at]) === at ? keys[at] : `#${index}`))
}

function fits({ headings }: ColumnMatch, sheet: SheetView | undefined): sheet is SheetView {
  const keys = new Set(sheet && keysOf(sheet))
  return headings.filter((key) => keys.has(key)).length >= ALIKE * Math.max(1, headings.length)
}

function toRemember(roster: Roster, { sheet, layout, header, columns = {} }: Fixes): ColumnMatch | undefined {
  if (
    !roster.sheet ||
    ([sheet, layout, header].every((fix) => fix === undefined) && Object.keys(columns).length === 0)
  )
    return undefined
  const headings = keysOf(roster.sheet)
  const fields = roster.sheet.columns.flatMap(({ index }, at) =>
    columns[index] === undefined ? [] : [[headings[at] ?? '', columns[index]] as const],
  )
  return { file: roster.file, sheet, layout, header, headings, fields: Object.fromEntries(fields) }
}

/** Reads a file with the GM's fixes, on top of the latest matching that fits it. */
export async function readMatched(
  read: (fixes: Fixes) => Promise<Roster>,
  fixes: Fixes,
  remembered: readonly ColumnMatch[],
): Promise<Matched> {
  const first = await read(fixes)
  const reshaped = [fixes.sheet, fixes.layout, fixes.header].some((fix) => fix !== undefined)
  for (const match of first.sheet ? remembered : []) {
    const named = match.headings.some((key) => !key.startsWith('#'))
    if (match.file !== first.file && !(named && fits(match, first.sheet))) continue
    const shape = reshaped
      ? fixes
      : { ...fixes, sheet: match.sheet, layout: match.layout, header: match.header }
    const { sheet } = await read(shape)
    if (!fits(match, sheet)) continue
    const taken = new Set(Object.values(fixes.columns ?? {}))
    const keys = keysOf(sheet)
    const recalled = sheet.columns.flatMap(({ index }, at) => {
      const field = Object.hasOwn(match.fields, keys[at] ?? '') ? match.fields[keys[at] ?? ''] : undefined
      return field === undefined ? [] : [[index, taken.has(field) ? null : field] as const]
    })
    const all = { ...shape, columns: { ...Object.fromEntries(recalled), ...fixes.columns } }
    const roster = await read(all)
    return { roster, match: toRemember(roster, all), recalled: true }
  }
  return { roster: first, match: toRemember(first, fixes), recalled: false }
}
