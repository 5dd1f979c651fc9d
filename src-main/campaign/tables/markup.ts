import { decodeHTML } from 'entities'
import Papa from 'papaparse'
import { tidy } from '../../roster/text'
import { rollsMovedFirst } from './columns'
import { readRange } from './range'

/** Pasted text as rows of cells. A plain line is a row of one cell. */
export interface Grid {
  caption: string
  /** The column headings that the markup sets apart. */
  headings: string[]
  rows: string[][]
  /** The lines after a table whose markup says where it ends. */
  below: string[]
}

/** Keeps the words of wiki or Markdown text, and its dice in single square brackets. */
export function plainWords(marked: string): string {
  const words = marked
    .replace(/<!--[^<>]*-->|\[\^[^[\]]{1,40}\]/g, '')
    // Or it would run into the number before it.
    .replace(/<sup>(\d+)<\/sup>/gi, (_, digits: string) =>
      digits.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit))),
    )
    .replace(/<\/?(?:br|p|div|li|ul)\b[^<>]*>/gi, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|sup|sub|small|nowiki|center|ref)\b[^<>]*>/gi, '')
    .replace(/\{\{(?:[nm]dash|snd)\}\}/gi, '–')
    .replace(/\[\[(\d*d[\d%][\d +-]*)\]\]/gi, '[$1]')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/\[https?:[^\s[\]]* ([^[\]]*)\]/g, '$1')
    .replace(/\[([^[\]]*)\]\((?:https?:|[/#.])[^\s()]*\)/g, '$1')
    .replace(/'{2,}|\*{2,}|__|`/g, '')
    .replace(/(?<![\p{L}\p{N}])([*_])(?=\S)([^*_]+)(?<=\S)\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([|*_[\]])/g, '$1')
  return tidy(decodeHTML(words))
}

const HEADING = /^(?:=+([^=]+)=+|#{2,} (.+))$/

function captionIn(lines: string[]): string {
  const [, wiki, markdown] = lines.map((line) => HEADING.exec(line.trim())).find(Boolean) ?? []
  return wiki ?? markdown ?? ''
}

function wikiTable(lines: string[]): Grid {
  const start = lines.findIndex((line) => line.trim().startsWith('{|'))
  const end = lines.findIndex((line, index) => index > start && line.trim().startsWith('|}'))
  const grid: Grid = {
    caption: captionIn(lines.slice(0, Math.max(0, start))),
    headings: [],
    rows: [],
    below: end < 0 ? [] : lines.slice(end + 1),
  }
  const unstyled = (cell: string): string => cell.replace(/^\s*[\w-]+\s*=[^|[\]]*\|/, '')
  let cells: string[] = []
  let headings = true
  function endRow(): void {
    if (headings) grid.headings.push(...cells)
    else grid.rows.push(cells)
    cells = []
    headings = true
  }
  for (const line of lines.slice(start + 1).map((one) => one.trim())) {
    if (line.startsWith('|}')) break
    if (line.startsWith('|+')) grid.caption = unstyled(line.slice(2))
    else if (line.startsWith('|-')) endRow()
    else if (/^[|!]/.test(line)) {
      headings &&= line.startsWith('!') && !line.includes('||')
      cells.push(
        ...line
          .slice(1)
          .split(line.startsWith('!') ? /!!|\|\|/ : '||')
          .map(unstyled),
      )
    } else if (line && cells.length > 0) cells.push(`${cells.pop()} ${line}`)
  }
  endRow()
  return grid
}

const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/

const NOTE_LINE = /^\s*(?:\[\^|<sup>|\\?\*|[†‡§])/

function markdownTable(lines: string[]): Grid {
  const rule = lines.findIndex((line) => MARKDOWN_RULE.test(line))
  const start = rule < 0 ? lines.find((line) => line.trim()) : lines[rule]
  const edged = start?.trim().startsWith('|')
  const isRow = (line: string): boolean => line.includes('|') && !(edged ? NOTE_LINE : /^\s*\[\^/).test(line)
  const cellsOf = (line: string): string[] =>
    line
      .trim()
      .replace(/^\|/, '')
      .split(/(?<!\\)\|/)
  return {
    caption: captionIn(lines),
    headings: cellsOf(lines.slice(0, Math.max(0, rule)).findLast((line) => line.trim()) ?? ''),
    rows: lines
      .slice(rule + 1)
      .filter(isRow)
      .map(cellsOf),
    below: lines.slice(lines.findLastIndex(isRow) + 1),
  }
}

/** Commas are only separators where most lines begin with a range and one of them, or end in the rolls. */
function separatorOf(lines: string[]): string | undefined {
  const most = (test: (line: string) => boolean): boolean => lines.filter(test).length * 2 >= lines.length
  const startsWithRange = (separator: string): boolean =>
    most(
      (line) =>
        line.includes(separator) &&
        readRange(line.split(separator, 1)[0]?.replaceAll('"', '') ?? '') !== null,
    )
  const endsWithRolls = (separator: string): boolean =>
    rollsMovedFirst(lines.map((line) => line.replaceAll('"', '').split(separator))) !== null
  if (most((line) => line.includes('\t'))) return '\t'
  return [',', ';'].find((separator) => startsWithRange(separator) || endsWithRolls(separator))
}

/** A comma with a space after it, among a row's words, is punctuation. */
function rejoined([range = '', ...cells]: string[], separator: string): string[] {
  // A line with no range, such as a footnote, is all words.
  if (!readRange(range) && cells.every((cell) => cell.startsWith(' ')))
    return [[range, ...cells].join(separator)]
  const words: string[] = []
  for (const cell of cells)
    words.push(
      cell.startsWith(' ') && /\p{L}/u.test(words.at(-1) ?? '') ? `${words.pop()}${separator}${cell}` : cell,
    )
  return [range, ...words]
}

/** Recognises a MediaWiki table, a Markdown table, spreadsheet cells or plain lines by their content. */
export function gridOf(text: string): Grid {
  const all = text.split('\n')
  const lines = all.filter((line) => line.trim() !== '')
  if (lines.some((line) => /^\s*(?:\{\||\|-+\s*$|\|-\s*\w+=)/.test(line))) return wikiTable(all)
  if (lines.some((line) => MARKDOWN_RULE.test(line)) || lines.every((line) => /^\s*\|/.test(line)))
    return markdownTable(all)
  const body = lines.filter((line) => !HEADING.test(line.trim()))
  const delimiter = separatorOf(body)
  const cells = delimiter ? Papa.parse<string[]>(body.join('\n'), { delimiter, newline: '\n' }) : null
  // A page's own table is copied with tabs but no quoting, so a row may open with a quotation mark.
  const split =
    cells?.errors.length === 0 ? cells.data : body.map((line) => (delimiter ? line.split(delimiter) : [line]))
  const rows = rollsMovedFirst(split) ?? split
  return {
    caption: captionIn(lines),
    headings: [],
    below: [],
    rows: delimiter && delimiter !== '\t' ? rows.map((row) => rejoined(row, delimiter)) : rows,
  }
}
