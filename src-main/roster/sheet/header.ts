import { FIELD_KEYS, FIELDS, type FieldKey, type RuleSet } from '../fields'
import { linesOf, type Grid, type Layout } from './grid'

export interface Match {
  field: FieldKey
  /** Lower is more exact. */
  rank: number
}

export interface Header {
  layout: Layout
  index: number
  /** How many different fields its headings name. */
  score: number
}

/** How far down, or how far right, a title and notes may push the headings. */
const SEARCH_DEPTH = 50

/** Letter case, spacing and punctuation do not tell headings apart. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

function headingsOf(rules: RuleSet): Map<string, Match> {
  const matches = new Map<string, Match>()
  for (const field of FIELD_KEYS[rules]) {
    const { label, headings } = FIELDS[field]
    const listed = headings.map(headingKey)
    const all = listed.includes(headingKey(label)) ? listed : [headingKey(label), ...listed]
    all.forEach((key, rank) => matches.set(key, { field, rank }))
    if (!matches.has(headingKey(field))) matches.set(headingKey(field), { field, rank: all.length })
  }
  return matches
}

const HEADINGS = { rocksfall: headingsOf('rocksfall'), 'red-age': headingsOf('red-age') }

export function matchHeading(heading: string, rules: RuleSet): Match | undefined {
  const exact = HEADINGS[rules].get(headingKey(heading))
  // "Fos (doses)" is Fos, but "Str (mod)" is not Str.
  if (exact || /mod|bonus|sav|temp|roll|cur/i.test(heading)) return exact
  return HEADINGS[rules].get(headingKey(heading.slice(0, 100).replace(/[([].*/s, '')))
}

export function fieldsNamed(cells: readonly string[], rules: RuleSet): Set<FieldKey> {
  return new Set(cells.flatMap((cell) => matchHeading(cell, rules)?.field ?? []))
}

/** The row or column that names the most fields. A tie goes to the first, and to rows. */
export function findHeader(grid: Grid, rules: RuleSet, only?: Layout): Header {
  let best: Header = { layout: only ?? 'rows', index: -1, score: 0 }
  for (const layout of only ? [only] : (['rows', 'columns'] as const)) {
    linesOf(grid, layout)
      .slice(0, SEARCH_DEPTH)
      .forEach((cells, index) => {
        const score = fieldsNamed(cells ?? [], rules).size
        if (score > best.score) best = { layout, index, score }
      })
  }
  return best
}

/** The other rule set, if the headings are clearly its own. */
export function rulesOfHeadings(headings: readonly string[], asked: RuleSet): RuleSet {
  const other = asked === 'rocksfall' ? 'red-age' : 'rocksfall'
  const only = (rules: RuleSet, not: RuleSet): number =>
    headings.filter((heading) => matchHeading(heading, rules) && !matchHeading(heading, not)).length
  return only(other, asked) >= 3 && only(other, asked) > 2 * only(asked, other) ? other : asked
}
