/** Spell blocks as books and reference sites print them: a name, "School …; Level …", more labels, then the text. */
import { HEADINGS, type Printed } from './printed'

const LABELS = new Map(
  Object.entries(HEADINGS)
    .filter(([key]) => !['name', 'summary', 'text'].includes(key))
    .flatMap(([key, labels]) => labels.map((label) => [label, key as keyof Printed] as const)),
)
const LABEL = new RegExp(
  `^(${[...LABELS.keys()].sort((a, b) => b.length - a.length).join('|')})\\b:? *(.*)`,
  'i',
)
const SECTION = /^(casting|effect|description)$/i
const SCHOOL = /^school:? +\p{L}[^\t]{0,200}$/iu
const RUN_ON_LEVEL =
  /^(school:? +\p{L}+(?: ?\([^)]{1,60}\))?(?: ?\[[^\]]{1,200}\])?)[,.]?\s+(?=level\b.*\d)/iu
/** A copy from a page may lose a semicolon or a line's end. Capitals tell a label from the same word in a value. */
const BETWEEN_FACTS =
  /; *|(?<!\b[Oo][rf]|\s),?\s+(?=(?:Casting Time|Components|Range|Targets?|Area|Effect|Duration|Saving [Tt]hrow|Spell [Rr]esistance|SR):? +[^( ])/

function plainLines(text: string): string[] {
  return text.split('\n').map((line) =>
    line
      .replace(/\[([^\]\n]{1,200})\]\([^)\n]{1,300}\)/g, '$1')
      .replace(/^#+|\*+|__|\\(?=[[\]])/g, '')
      .replaceAll('\u00a0', ' ')
      .trim()
      .replace(RUN_ON_LEVEL, '$1; '),
  )
}

/** A block that has lost its level is still a block, to be refused by name and not taken for the last one's text. */
const AFTER_SCHOOL = /(^|; ?)level\b.*\d|^casting time\b/i

function startsOf(lines: string[]): number[] {
  return lines.flatMap((line, at) =>
    SCHOOL.test(line) && lines.slice(at, at + 3).some((near) => AFTER_SCHOOL.test(near)) ? at : [],
  )
}

function readBlock(name: string, lines: string[]): Printed {
  const printed: Printed = { name }
  let last: keyof Printed = 'school'
  let at = 0
  for (; at < lines.length && printed.resistance === undefined; at++) {
    const line = lines[at] ?? ''
    if (/^description$/i.test(line)) break
    if (line === '' || SECTION.test(line)) continue
    const key = LABELS.get(LABEL.exec(line)?.[1]?.toLowerCase() ?? '')
    // Until the duration, a line without a label carries on the one before, as text from a PDF does.
    if ((!key || (key in printed && key !== 'area')) && printed.duration !== undefined) break
    for (const [index, piece] of line.split(BETWEEN_FACTS).entries()) {
      const [, label = '', value = piece] = LABEL.exec(piece) ?? []
      last = LABELS.get(label.toLowerCase()) ?? last
      printed[last] = [printed[last], value].filter(Boolean).join(index === 0 ? ' ' : '; ')
    }
  }
  const text = lines.slice(at).join('\n')
  return { ...printed, text: text.trim().replace(/^description\n/i, '') }
}

/** Each with the line that it starts on. */
export function printedBlocks(text: string): [place: string, Printed][] {
  const lines = plainLines(text)
  const blocks = startsOf(lines).map((start) => {
    let name = start - 1
    while (name > 0 && /^$|^source\b/i.test(lines[name] ?? '')) name--
    return { name, start }
  })
  return blocks.map(({ name, start }, index) => [
    `Line ${start + 1}`,
    readBlock(lines[name] ?? '', lines.slice(start, blocks[index + 1]?.name)),
  ])
}
