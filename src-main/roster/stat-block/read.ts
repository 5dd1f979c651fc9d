import { RosterError } from '../error'
import { checkCreatureCount } from '../limits'
import { missingScores } from '../pathfinder'
import type { Creature, Reading } from '../reading'
import { HIT_POINTS, INITIATIVE, readBlock } from './block'
import { readHeading } from './heading'

const HEADING_LINES = 24
const BLOCK_LINES = 400
const LINE_LENGTH = 10_000
const MOST_LINES = 500_000

export function readStatBlocks(text: string): Reading {
  const creatures = statBlockCreatures(text)
  return { format: 'stat-block', rules: 'rocksfall', creatures, warnings: missingScores(creatures) }
}

export function statBlockCreatures(text: string): Creature[] {
  const raw = text.split('\n', MOST_LINES + 1)
  if (raw.length > MOST_LINES)
    throw new RosterError('The text has more than 500,000 lines, the limit for a roster.')
  const { lines, starts } = findBlocks(raw)
  return starts.map((start, index) => {
    const first = lines[start] ?? ''
    const split = Math.max(0, first.search(INITIATIVE))
    const above = lines.slice(Math.max(start - HEADING_LINES, (starts[index - 1] ?? -1) + 1), start)
    // The block before ends no earlier than its scores.
    const own = above.slice(
      above.findLastIndex((line) => /^(Str|hp|Feats|Skills|Languages):? /i.test(line)) + 1,
    )
    const below = lines.slice(start + 1, Math.min(start + BLOCK_LINES, starts[index + 1] ?? Infinity))
    const heading = readHeading(
      [...own, first.slice(0, split)].filter((line) => !/^(AC \d|Defense$|Senses )/i.test(line)),
    )
    return {
      ...readBlock(heading, [first.slice(split), ...below].join('\n')),
      place: `the stat block at line ${start + 1}`,
    }
  })
}

/** A block starts at its Init, or at its hit points if it has no Init. */
function findBlocks(raw: string[]): { lines: string[]; starts: number[] } {
  const starts: number[] = []
  let hasHitPoints = true
  let inBaseStatistics = false
  const lines = raw.map((written, index) => {
    let line = plain(written, index)
    // "Base Statistics" repeats Init, hp and scores with other values, and may wrap over lines.
    if (/^(statistics|-*)$/i.test(line) || /^Str \S+ Dex \S+ Con \S+ Int \S+ Wis \S+ Cha \S+$/i.test(line))
      inBaseStatistics &&= line.endsWith('.')
    const aside = line.search(/\bBase Statistics\b/i)
    if (inBaseStatistics || aside !== -1) {
      inBaseStatistics = !line.endsWith('.')
      line = line.slice(0, Math.max(0, aside))
    }
    const isInit = /^Init(iative)?:? ?[+-]? ?\d/i.test(line) || /\bInit [+-]\d+; Senses\b/.test(line)
    const isHitPoints = HIT_POINTS.test(line)
    if (isInit || (hasHitPoints && /^hp:? \d+ ?\(/i.test(line))) {
      checkCreatureCount(starts.push(index))
      hasHitPoints = false
    }
    hasHitPoints ||= isHitPoints
    return line
  })
  return { lines, starts }
}

/** A line without Markdown marks, links, ligatures and typographic dashes. */
function plain(line: string, index: number): string {
  if (line.length > LINE_LENGTH)
    throw new RosterError(`Line ${index + 1} is longer than 10,000 letters, the limit for a stat block.`)
  return line
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\[([^[\]]{0,200})\]\([^()\s]{0,300}\)/g, '$1')
    .replace(/\[\/?[A-Za-z]{1,3}\]|[*\\]|^\s*[#>]+/g, '')
    .replace(/(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[ (])[\u2010-\u2015\u2212](?=[\d,;]| Dex| Con| Int| Wis| Cha|$)/gi, '-')
    .replace(/^[\u2010-\u2015=\s-]+$/, '-')
    .trim()
}
