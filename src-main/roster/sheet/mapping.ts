import type { Fixes } from '../draft'
import { FIELD_KEYS, FIELDS, type FieldKey, type RuleSet, type SheetKey, isFieldKey } from '../fields'
import { OUR_HEADING, WHOLE } from '../whole'
import { headingKey, matchHeading } from './header'

export interface Column {
  index: number
  heading: string
  /** One for each character's line. */
  cells: string[]
}

export interface Mapping {
  columns: Map<SheetKey, Column>
  /** It is our own export. */
  exact: boolean
  /** Columns with the same heading and different values, between which only the GM can choose. */
  clashes: { field: FieldKey; columns: Column[] }[]
}

const PLAIN_HIT_POINTS = new Set(['hp', 'hps', 'hitpoints', 'health'])

export function mapColumns(all: Column[], rules: RuleSet, fixed: Fixes['columns'] = {}): Mapping {
  const exact = all.some(({ heading }) => heading === OUR_HEADING)
  const extras = [...WHOLE[rules].labels].filter(([key]) => exact && !isFieldKey(rules, key))
  const mapping: Mapping = { columns: new Map(), exact, clashes: [] }
  for (const [key, label] of extras) {
    const column = all.find(({ index, heading }) => heading === label && fixed[index] === undefined)
    if (column) mapping.columns.set(key, column)
  }
  for (const column of all) {
    const field = fixed[column.index]
    if (field) mapping.columns.set(field, column)
  }
  const free = all.filter(
    ({ index, heading }) => fixed[index] === undefined && !extras.some(([, label]) => label === heading),
  )
  const matched = free.flatMap((column) => {
    const match = matchHeading(column.heading, rules)
    return match ? [{ ...match, column }] : []
  })
  for (const field of FIELD_KEYS[rules].filter((key) => !mapping.columns.has(key))) {
    const rivals = matched.filter((match) => match.field === field).sort((a, b) => a.rank - b.rank)
    const usable = FIELDS[field].kind === 'score' ? withoutModifiers(rivals) : rivals
    const [best, ...equals] = usable
      .filter(({ rank }) => rank === usable[0]?.rank)
      .map(({ column }) => column)
    if (!best) continue
    mapping.columns.set(field, best)
    const others = equals.filter(({ cells }) =>
      cells.some((cell, line) => cell !== '' && cell !== best.cells[line]),
    )
    if (others.length) mapping.clashes.push({ field, columns: [best, ...others] })
  }
  const unused = free.filter((column) => ![...mapping.columns.values()].includes(column))
  const guesses = [
    // Beside "Max HP", a plain "HP" is what is left.
    [
      'hp',
      unused.find(
        ({ heading }) =>
          PLAIN_HIT_POINTS.has(headingKey(heading)) &&
          headingKey(heading) !== headingKey(mapping.columns.get('maxHp')?.heading ?? ''),
      ),
    ],
    ['life', unused.find(({ heading }) => headingKey(heading) === 'life' && rules === 'red-age')],
    // The corner above the names is often left blank.
    [
      'name',
      mapping.columns.size >= 2
        ? unused.find(({ heading, cells }) => heading === '' && /\p{L}/u.test(cells[0] ?? ''))
        : undefined,
    ],
  ] as const
  for (const [field, column] of guesses)
    if (column && !mapping.columns.has(field)) mapping.columns.set(field, column)
  return mapping
}

/** Of two columns that are both headed "Str", drops the one that holds small or signed numbers. */
function withoutModifiers<T extends { column: Column }>(rivals: T[]): T[] {
  const scores = rivals.filter(({ column }) => column.cells.some((cell) => /^(\d\d|[7-9])/.test(cell)))
  return scores.length ? scores : rivals
}
