import type { Segment } from '../rules/core/journal/lines'
import type { Markup } from './prose'
import { marksOf } from './report'

/** Inline syntax, and what a renderer would turn into a link unasked. */
const LIVE = /[\\`*_[\]<>&|~#$@{}]|:(?=\/\/)|(?<=www)\./gi

function inline(text: string): string {
  return text.replace(/\s*[\r\n]\s*/g, ' ').replace(LIVE, '\\$&')
}

/** At the start of a line, these would open a list or a rule, or underline a heading. */
function disarmed(line: string): string {
  return line
    .trim()
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
}

function segmentText({ text, style }: Segment): string {
  if (style === 'die') return `[${text}]`
  if (style === 'strong') return text.trim() && `**${inline(text.trim())}**`
  return text
    .split(/[\r\n]+/)
    .map(inline)
    .join('\n')
}

/** A note's own line breaks stay inside its list item. */
function item(marked: string): string {
  return `- ${marked.split('\n').map(disarmed).filter(Boolean).join('  \n  ')}\n`
}

const row = (cells: string[]): string => `| ${cells.map(inline).join(' | ')} |\n`

export const markdown: Markup = {
  heading: (level, text) => `${'#'.repeat(level)} ${inline(text)}\n\n`,
  aside: (text) => `_${inline(text)}_\n\n`,
  paragraph: (text) => `${disarmed(inline(text))}\n\n`,
  table: (head, rows) =>
    `${row(head)}${row(head.map((_cell, column) => (column ? '---:' : '---')))}${rows.map(row).join('')}\n`,
  list: (items) => `${items.map((text) => item(segmentText({ text, style: 'plain' }))).join('')}\n`,
  entry(entry, stamp) {
    const verdict = entry.verdict ? ` — ${inline(entry.verdict.text)}` : ''
    const lines = entry.lines.map((line) => {
      const notes = [line.detail, ...marksOf(line, entry)].filter(Boolean).join('; ')
      return item(line.segments.map(segmentText).join('') + (notes && ` _(${inline(notes)})_`))
    })
    const heading = `**${inline(entry.title.trim())}**${verdict}${stamp && ` _(${inline(stamp)})_`}`
    return `${heading}\n\n${lines.join('')}${lines.length > 0 ? '\n' : ''}`
  },
}
