import type { Row } from '../../rules/core/world/table'

/** An `open` one, such as "20+", runs on to the highest that the dice can show. */
export type Range = Pick<Row, 'from' | 'to'> & { open?: true }

const NUMBER = String.raw`[-−]?\d{1,6}`
const BETWEEN = String.raw` ?(?:[\p{Pd}−]{1,2}|to|\.\.) ?`
const OPEN_END = String.raw` ?\+| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under)`

/** "7", "01-05", "96–00", "3 to 6", "20+", "1 or less". */
export const RANGE = `(?:[≤≥] ?)?(${NUMBER})(?:${BETWEEN}(${NUMBER}))?(${OPEN_END})?`
const WHOLE = new RegExp(`^${RANGE}[.):]?$`, 'iu')
const LEADING = new RegExp(String.raw`^[\s*#•']*(${RANGE})(?![\p{L}\d])`, 'iu')

/** Percentile dice show 00 for 100, and a d1000 shows 000. */
function face(digits: string): number {
  return /^0{2,3}$/.test(digits) ? 10 ** digits.length : Number(digits.replace('−', '-'))
}

export function readRange(words: string): Range | null {
  const [, first, last, open = ''] = WHOLE.exec(words.trim()) ?? []
  if (first === undefined) return null
  const from = face(first)
  const downwards = /less|lower|below|under/i.test(open) || words.includes('≤')
  // A spreadsheet drops a zero from 00.
  const to = last === undefined ? from : last === '0' && from > 1 ? (from > 10 ? 100 : 10) : face(last)
  const upwards = !downwards && (open !== '' || words.includes('≥'))
  return { from: downwards ? Math.min(1, from) : from, to, ...(upwards && { open: true }) }
}

/** The range that a cell or a line begins with. */
export function leadingRange(text: string): Range | null {
  return readRange(LEADING.exec(text)?.[1] ?? '')
}
