import { escapeRegExp } from 'es-toolkit'
import { LIMITS } from '../../rules/core/basics/limits'
import type { Grid } from './markup'
import { leadingRange, readRange } from './range'

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹'
const MOST_NOTES = 200

/** The ways in which Markdown, a wiki or a copied page sets a mark apart, around the pattern for the mark itself. */
function setApart(mark: string, short = mark): string {
  return [
    String.raw`\[\^${mark}\]`,
    String.raw`<sup>\[?${mark}\]?</sup>`,
    String.raw`\{\{(?:ref|note|sup)\|${mark}(?:\|[^{}]{0,40})?\}\}`,
    String.raw`\^${short}\^`,
    String.raw`\[?\[${short}\]\]?\(#[^\s()]{0,80}\)`,
    String.raw`\[${short}\](?![(\]])`,
  ].join('|')
}

const FORMS = [
  // Unnamed groups, as only one of them takes part.
  String.raw`(?:${setApart(String.raw`([^[\]<>{}|]{1,40})`, String.raw`((?:note )?(?:\d{1,3}|[a-z]))`)}):?\s*`,
  String.raw`(\d{1,3}|[a-z])[.)]?\s*[\^↑]\s*`,
  String.raw`((?:\\?\*|[†‡§])+|[${RAISED}]+)\s*`,
  String.raw`([1-9]\d?)[.)]?\s+`,
  String.raw`()(?=(?:notes?|source):)`,
].map((form) => new RegExp(`^${form}(?=\\S)`, 'iu'))

interface Footnote {
  /** Empty for a remark on the whole table. */
  mark: string
  words: string
}

/** A star that closes emphasis is no mark. */
const NOT_CLOSING = String.raw`(?<!(?<![^\s(|])\*{1,3}[^\s*][^*]{0,300})`

/** A bare digit is a mark only where it hangs on a word, as a superscript does once it is copied. */
function referenceTo(mark: string): RegExp {
  const pattern = escapeRegExp(mark).replaceAll('\\*', String.raw`\\?\*`)
  const forms = [`(?<![\\[])(?:${setApart(pattern)})`]
  if (/^\d+$/.test(mark)) {
    const raised = mark.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)))
    forms.push(
      String.raw`(?<![${RAISED}])${raised}(?![${RAISED}])`,
      String.raw`(?<=\p{L}{2}[.)]?)${mark}(?![\p{L}\d])`,
    )
  } else if (/^[*†‡§]+$/.test(mark)) {
    const same = escapeRegExp(mark.charAt(0))
    const opening = mark.startsWith('*') ? String.raw`(?:(?=\\)|(?=\*)${NOT_CLOSING})` : ''
    forms.push(String.raw`(?<=[^\s\\${same}])${opening}${pattern}(?!\\?${same}|[\p{L}\d])`)
  }
  return new RegExp(forms.join('|'), 'iu')
}

const filled = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean)

/** Without the small print or italics that a whole note may be set in. */
function unwrapped(line: string): string {
  const plain = line.replace(/<\/?(?:small|nowiki|i|em)>|^[:>]\s*/gi, '').trim()
  return /^(''|_|\*(?![\s*]))(.+)\1$/s.exec(plain)?.[2] ?? plain
}

function footnoteIn(cells: string[]): Footnote | null {
  const [only, ...others] = filled(cells)
  if (!only || others.length > 0) return null
  const line = unwrapped(only)
  const [lead, ...groups] = FORMS.map((form) => form.exec(line)).find(Boolean) ?? []
  if (lead === undefined) return null
  return { mark: groups.join('').replaceAll('\\', '').normalize('NFKC'), words: line.slice(lead.length) }
}

/** Where the notes under a table begin. A bullet, or the number of one more row, is no footnote's mark. */
function firstFootnote(rows: string[][]): number {
  const ranges = rows.map(([first = '']) => leadingRange(first))
  const highest = Math.max(...ranges.map((range) => range?.to ?? 0))
  const lastRow = ranges.findIndex((range) => range?.to === highest)
  const body = rows.slice(0, lastRow + 1)
  if (ranges.slice(0, lastRow + 1).filter(Boolean).length < 2)
    return rows.findIndex(([first = '']) => /^\s*\[\^[^\]]+\]:/.test(first))
  const inColumns = filled(rows[lastRow] ?? []).length > 1
  const words = body.flat().join('\n')
  return rows.findIndex((cells, index) => {
    const note = index > lastRow && index <= lastRow + MOST_NOTES && footnoteIn(cells)
    if (!note) return false
    const bullet = body.some(([first = '']) => first.trim().startsWith(note.mark))
    return (
      note.mark === '' || inColumns || !(bullet || /\d/.test(note.mark)) || referenceTo(note.mark).test(words)
    )
  })
}

/** A note runs on to the next note or blank line. Other text is passed over. */
function notesIn(lines: string[][]): Footnote[] {
  const notes: Footnote[] = []
  let last: Footnote | null = null
  for (const cells of lines.flatMap((row) =>
    filled(row).length === 1
      ? row
          .join('')
          .split(/<br ?\/?>/i)
          .map((part) => [part])
      : [row],
  )) {
    const note = footnoteIn(cells)
    if (note) notes.push((last = note))
    else if (
      filled(cells).length === 0 ||
      /^\s*(?:\[\[Category:|<references|\{\{|[=#])/i.test(cells.join(''))
    )
      last = null
    else if (last) last.words = [last.words, ...filled(cells)].join(' ')
  }
  return notes
}

/** A note on a row's range goes after its words. */
function annotated(cells: string[], reference: RegExp, words: string): string[] {
  const [first = '', ...rest] = cells
  const bare = first.replace(reference, '')
  const end = rest.findLastIndex((cell) => cell.trim())
  if (end < 0 || bare === first || !readRange(bare))
    return cells.map((cell) => cell.replace(reference, () => ` (${words})`))
  return [bare, ...rest.map((cell, column) => (column === end ? `${cell} (${words})` : cell))]
}

/** Puts each footnote in brackets where its mark stood. `leftOut` are those that no row refers to. */
export function withFootnotesInPlace(
  { rows: all, below }: Grid,
  inline: Footnote[],
): { rows: string[][]; leftOut: string[] } {
  const start = firstFootnote(all)
  let rows = start < 0 ? all : all.slice(0, start)
  const notes = [...inline, ...notesIn(all.slice(rows.length)), ...notesIn(below.map((line) => [line]))]
  const firstRow = rows.findIndex((cells) => cells.some((cell) => leadingRange(cell)))
  const leftOut: string[] = []
  for (const { mark, words } of notes.slice(0, MOST_NOTES)) {
    const reference = referenceTo(mark)
    const refers = (cells: string[], place: number): boolean =>
      mark !== '' &&
      place >= firstRow &&
      // A row past the limit is refused, and need grow no further.
      cells.join('').length <= 2 * LIMITS.text &&
      cells.some((cell) => cell.search(reference) >= 0)
    if (!rows.some(refers)) leftOut.push(words)
    rows = rows.map((cells, place) =>
      refers(cells, place) ? annotated(cells, reference, words.slice(0, LIMITS.text)) : cells,
    )
  }
  return { rows, leftOut: [...leftOut, ...notes.slice(MOST_NOTES).map(({ words }) => words)] }
}

const REF = /<ref\b([^<>]{0,200}?)(?:\/>|>((?:(?!<ref\b)[^]){0,4000}?)<\/ref>)/gi
const INLINE =
  /\{\{(?:efn|refn)\|(?:\w+=[^|{}]*\|){0,3}((?:[^{}]|\{\{[^{}]*\}\}){1,4000})\}\}|\^\[([^[\]]{1,4000})\]/gi

/** A wiki writes a note where it is referred to, and may name it to use it again. Each leaves a mark in its place. */
export function withoutInlineNotes(pasted: string): { text: string; notes: Footnote[] } {
  const notes: Footnote[] = []
  function marked(words = '', name = `#${notes.length}`): string {
    const line = words
      .replace(/\{\{cite[^{}]*\}\}/gi, '')
      .replace(/\s+/g, ' ')
      .trim()
    if (line) notes.push({ mark: name, words: line })
    return words && !line ? '' : `[^${name}]`
  }
  const text = pasted
    .replace(REF, (_, attributes: string, words?: string) =>
      marked(words, /name\s*=\s*["']?([^"'/]+)/i.exec(attributes)?.[1]?.trim()),
    )
    .replace(INLINE, (_, wiki?: string, markdown?: string) => marked(wiki ?? markdown))
  return { text, notes }
}
