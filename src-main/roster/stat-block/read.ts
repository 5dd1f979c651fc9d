import { checkCreatureCount, LIMITS } from '../limits'
import { missingScores } from '../pathfinder'
import type { Creature, ParsedRoster } from '../parsed-roster'
import { HIT_POINTS, INITIATIVE, readBlock } from './block'
import { shareFamilyAbilities } from './families'
import { readHeading } from './heading'
import { printedLines, withPlainSigns } from './lines'

const HEADING_LINES = 24
const BLOCK_LINES = 400
/** Worn armour is the only source of a bonus that these do not explain. */
const ARMOR_WITHOUT_ARMOR = /\b(?:mage armou?r|bracers of armou?r|robe of|barding|armou?r training)/i

export function readStatBlocks(text: string): ParsedRoster {
  const creatures = statBlockCreatures(text)
  const warnings = [...missingScores(creatures), ...creatures.flatMap(omissions)]
  return { format: 'stat-block', rules: 'rocksfall', creatures, warnings }
}

export function statBlockCreatures(text: string): Creature[] {
  const printed = printedLines(text)
  const { lines, starts } = findBlocks(printed)
  const blocks = starts.map((start, index) => {
    const first = lines[start] ?? ''
    const split = Math.max(0, first.search(INITIATIVE))
    const above = lines.slice(Math.max(start - HEADING_LINES, (starts[index - 1] ?? -1) + 1), start)
    // The block before ends no earlier than its scores.
    const own = above.slice(
      above.findLastIndex((line) => /^(Str|hp|Feats|Skills|Languages):? /i.test(line)) + 1,
    )
    const heading = readHeading(
      [...own, first.slice(0, split)].filter((line) => !/^(AC \d|Defense$|Senses )/i.test(line)),
    )
    const title = own.findLastIndex((line) => line.startsWith(heading.title))
    const top = index === 0 ? start - own.length : title === -1 ? start : start - own.length + title
    return { start, top, heading, opening: first.slice(split) }
  })
  const creatures = blocks.map(({ start, top, heading, opening }, index) => {
    const end = Math.min(start + BLOCK_LINES, blocks[index + 1]?.top ?? Infinity)
    const body = [opening, ...lines.slice(start + 1, end)].filter(Boolean).join('\n')
    const creature = readBlock(heading, body)
    const statBlock = printed.slice(top, end).filter(Boolean).join('\n').slice(0, LIMITS.statBlock)
    return {
      ...creature,
      values: { ...creature.values, statBlock },
      place: `the stat block at line ${start + 1}`,
    }
  })
  shareFamilyAbilities(
    creatures,
    blocks.map(({ start }, index) =>
      lines.slice(Math.max(start - BLOCK_LINES, starts[index - 1] ?? 0), start),
    ),
  )
  return creatures
}

function omissions({ values: { name, acParts, armor, statBlock } }: Creature): string[] {
  const text = String(statBlock)
  const unnamed =
    /\d armou?r/i.test(String(acParts)) && !armor && !ARMOR_WITHOUT_ARMOR.test(text.replaceAll('\n', ' '))
  return [
    ...(unnamed ? [`${name}: its AC counts armour that its gear does not name; set Armor if it casts.`] : []),
    ...(text.length === LIMITS.statBlock
      ? [`${name}: only the first 20,000 letters of its text are kept.`]
      : []),
  ]
}

/** A block starts at its Init, or at its hit points if it has no Init. */
function findBlocks(printed: string[]): { lines: string[]; starts: number[] } {
  const starts: number[] = []
  let hasHitPoints = true
  let inBaseStatistics = false
  const lines = printed.map((written, index) => {
    let line = withPlainSigns(written)
    // "Base Statistics" repeats Init, hp and scores with other values, and may wrap over lines.
    if (/^(statistics|)$/i.test(line) || /^Str \S+ Dex \S+ Con \S+ Int \S+ Wis \S+ Cha \S+$/i.test(line))
      inBaseStatistics &&= line.endsWith('.')
    const aside = line.search(/\bBase Statistics\b/i)
    if (inBaseStatistics || aside !== -1) {
      const resumed = /(?<=\.) Statistics Str .*/i.exec(line)?.[0] ?? ''
      inBaseStatistics = !resumed && !line.endsWith('.')
      line = line.slice(0, Math.max(0, aside)) + resumed
    }
    const isInit = /^Init(iative)?:? ?[+-]? ?\d/i.test(line) || /\bInit [+-]\d+; Senses\b/.test(line)
    const isHitPoints = HIT_POINTS.test(line)
    if (isInit || (hasHitPoints && /^hp:? [\d,]+ ?\(/i.test(line))) {
      checkCreatureCount(starts.push(index))
      hasHitPoints = false
    }
    hasHitPoints ||= isHitPoints
    return line
  })
  return { lines, starts }
}
