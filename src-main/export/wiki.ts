import type { Segment } from '../rules/core/journal/lines'
import type { Markup } from './prose'
import { marksOf } from './report'

/** Markup, signatures, switches such as __TOC__, and what MediaWiki links unasked: addresses, ISBN, RFC, PMID. */
const LIVE =
  /[&<>[\]{}|~_]|^[*#:;'=!+-]|['=]$|'(?=')|[=!](?=[=!])|(?<=[a-zA-Z]):(?=\S)|\b(?:I(?=SBN)|R(?=FC)|P(?=MID))/g

function escaped(text: string): string {
  return text.replace(LIVE, (character) => `&#${character.charCodeAt(0)};`).replace(/[\r\n]+/g, '<br />')
}

function segmentText({ text, style }: Segment): string {
  if (style === 'die') return `[${text}]`
  return style === 'strong' ? text && `'''${escaped(text)}'''` : escaped(text)
}

const small = (text: string): string => text && ` <small>(${escaped(text)})</small>`

export const wiki: Markup = {
  heading: (level, text) => `${'='.repeat(level)} ${escaped(text)} ${'='.repeat(level)}\n\n`,
  aside: (text) => `''${escaped(text)}''\n\n`,
  paragraph: (text) => `${escaped(text.trim())}\n\n`,
  table: (head, rows) =>
    `{| class="wikitable"\n! ${head.map(escaped).join(' !! ')}\n` +
    `${rows.map((cells) => `|-\n| ${cells.map(escaped).join(' || ')}\n`).join('')}|}\n\n`,
  list: (items) => `${items.map((text) => `* ${escaped(text)}\n`).join('')}\n`,
  entry(entry, stamp) {
    const verdict = entry.verdict ? ` — ${escaped(entry.verdict.text)}` : ''
    const lines = entry.lines.map((line) => {
      const notes = [line.detail, ...marksOf(line, entry)].filter(Boolean).join('; ')
      return `* ${line.segments.map(segmentText).join('')}${small(notes)}\n`
    })
    return `'''${escaped(entry.title)}'''${verdict}${small(stamp)}\n${lines.join('')}\n`
  },
}
