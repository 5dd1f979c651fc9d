import type { Row } from '../../rules/tables/table'

export type Range = Pick<Row, 'from' | 'to'>

const NUMBER = String.raw`[-−]?\d{1,6}`
const BETWEEN = String.raw` ?(?:[\p{Pd}−]{1,2}|to|\.\.) ?`
const OPEN_END = String.raw` ?\+| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under)`

/** "7", "01-05", "96–00", "3 to 6", "20+", "1 or less". */
export const RANGE = `(?:[≤≥] ?)?(${NUMBER})(?:${BETWEEN}(${NUMBER}))?(${OPEN_END})?`
const WHOLE = new RegExp(`^${RANGE}[.):]?$`, 'iu')

/** Percentile dice show 00 for 100, and a d1000 shows 000. */
function face(digits: string): number {
  return /^0{2,3}$/.test(digits) ? 10 ** digits.length : Number(digits.replace('−', '-'))
}

/** A total past the table's end counts as that end, so "20+" need only cover 20. */
export function readRange(words: string): Range | null {
  const [, first, last, open = ''] = WHOLE.exec(words.trim()) ?? []
  if (first === undefined) return null
  const from = face(first)
  const downwards = /less|lower|below|under/i.test(open) || words.includes('≤')
  // A spreadsheet drops a zero from 00.
  const to = last === undefined ? from : last === '0' && from > 1 ? (from > 10 ? 100 : 10) : face(last)
  return { from: downwards ? Math.min(1, from) : from, to }
}
