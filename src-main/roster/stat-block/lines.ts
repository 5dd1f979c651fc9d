import { RosterError } from '../error'
import { ODD_SPACE } from '../text'

const LINE_LENGTH = 10_000
const MOST_LINES = 500_000
const LINK = /\[([^[\]]{0,200})\]\((?:[^()\s]|\([^()\s]{0,40}\)){0,300}\)/g
const WIKI_LINK = /\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g

/** The text as it would be printed: without Markdown's marks and links, and with a PDF's ligatures mended. */
export function printedLines(text: string): string[] {
  const lines = text.split('\n', MOST_LINES + 1)
  if (lines.length > MOST_LINES)
    throw new RosterError('The text has more than 500,000 lines, the limit for a roster.')
  return lines.map((line, index) => {
    if (line.length > LINE_LENGTH)
      throw new RosterError(`Line ${index + 1} is longer than 10,000 letters, the limit for a stat block.`)
    return line === '' ? line : printed(line)
  })
}

function printed(line: string): string {
  return (line.startsWith('|') ? line.replaceAll('|', ' ') : line)
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/(?<![\p{L}'’])(f[il](?= \p{Ll})|f(?= [il]\p{Ll})) /gu, '$1')
    .replace(/<sup>[^<>]{0,20}<\/sup>/g, '')
    .replace(LINK, '$1')
    .replace(WIKI_LINK, '$1')
    .replace(/(?<=\p{L})\*\*(?=[\p{L}\d_])/gu, ' ')
    .replace(/\[\/?[A-Za-z]{1,3}\]|[*\\\u00ad\u200b]|^\s*(?:[#>]+|[-•](?=\s+\p{L}))/gu, '')
    .replace(/(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '')
    .replace(ODD_SPACE, ' ')
    .replace(/ (?=[,;:)])|(?<=\() /g, '')
    .replace(/^[\u2010-\u2015=\s-]+$/, '')
    .trim()
}

/** A typographic dash as a minus sign, or as the mark of a missing score. */
export function withPlainSigns(line: string): string {
  return line.replace(
    /(?<=^|[ (/]|\dd\d+)[\u2010-\u2015\u2212](?=\d)|(?<=[ (])[\u2010-\u2015\u2212](?=[,;]| Dex| Con| Int| Wis| Cha|$)/gi,
    '-',
  )
}
