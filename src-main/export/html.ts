import { escapeUTF8 as escaped } from 'entities/escape'
import type { Line, Segment } from '../rules/core/journal/lines'
import type { Chart } from './chart'
import { PAGE_STYLE } from './html-style'
import type { Markup } from './prose'
import { marksOf, type ReportEntry } from './report'

/** Even text that slipped past escaping could neither run nor fetch anything. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'"

/** Dice are parted in the text itself, so that 5 and 6 are not copied or read out as 56. */
function segmentHtml({ text, style }: Segment, index: number, all: Segment[]): string {
  const apart = all[index - 1]?.style === 'die' ? ', ' : ''
  if (style === 'die') return `${apart}<span class="die">${escaped(text)}</span>`
  return style === 'strong' ? `<b>${escaped(text)}</b>` : escaped(text)
}

function lineHtml(line: Line, entry: ReportEntry): string {
  const detail = line.detail && ` <small>${escaped(line.detail)}</small>`
  const marks = marksOf(line, entry).map((mark) => ` <span class="mark">${escaped(mark)}</span>`)
  return `<li class="${line.tone}">${line.segments.map(segmentHtml).join('')}${detail}${marks.join('')}</li>`
}

function chartHtml({ name, description, viewBox, grid, labels, series }: Chart): string {
  const key = series.map(
    ({ label, second }) => `<span class="key${second ? ' second' : ''}">${escaped(label)}</span>`,
  )
  const shapes = [
    `<path class="grid" d="${grid}"/>`,
    ...labels.map(
      ({ x, y, anchor, text }) => `<text x="${x}" y="${y}" text-anchor="${anchor}">${escaped(text)}</text>`,
    ),
    ...series.map(({ path, second }) => `<path class="series${second ? ' second' : ''}" d="${path}"/>`),
  ]
  return (
    `<figure><figcaption><b>${escaped(name)}</b> ${key.join(' ')}</figcaption>` +
    `<svg viewBox="${viewBox}" role="img" aria-label="${escaped(description)}">${shapes.join('')}</svg></figure>\n`
  )
}

const row = (tag: string, cells: string[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`

export const html = {
  begin: (title) =>
    `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n` +
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n` +
    `<meta name="viewport" content="width=device-width, initial-scale=1">\n` +
    `<title>${escaped(title)}</title>\n<style>${PAGE_STYLE}</style>\n</head>\n<body>\n<main>\n`,
  end: '</main>\n</body>\n</html>\n',
  heading: (level, text) => `<h${level}>${escaped(text)}</h${level}>\n`,
  aside: (text) => `<p class="aside">${escaped(text)}</p>\n`,
  paragraph: (text) => `<p>${escaped(text)}</p>\n`,
  table: (head, rows) =>
    `<table><thead>${row('th', head)}</thead><tbody>${rows.map((cells) => row('td', cells)).join('')}</tbody></table>\n`,
  list: (items) => `<ul>${items.map((text) => `<li>${escaped(text)}</li>`).join('')}</ul>\n`,
  charts: (charts) => `<div class="charts">\n${charts.map(chartHtml).join('')}</div>\n`,
  entry(entry, stamp) {
    const { title, verdict, lines } = entry
    const outcome = verdict ? ` <span class="${verdict.tone}">— ${escaped(verdict.text)}</span>` : ''
    const body = lines.map((line) => lineHtml(line, entry)).join('')
    return (
      `<article><header><p><b>${escaped(title)}</b>${outcome}</p>${stamp && `<small>${escaped(stamp)}</small>`}</header>` +
      `${body && `<ul>${body}</ul>`}</article>\n`
    )
  },
} satisfies Markup
