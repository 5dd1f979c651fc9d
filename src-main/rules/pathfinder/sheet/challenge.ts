/** Challenge ratings and experience, as Pathfinder designs and rewards a fight. */
import type { Tone } from '../../core/basics/values'

const FRACTIONS = { '1/8': 50, '1/6': 65, '1/4': 100, '1/3': 135, '1/2': 200 }
const HIGHEST = 40

/** Lowest first. From CR 1 the award doubles every two steps. */
const AWARDS: [cr: string, xp: number][] = [
  ...Object.entries(FRACTIONS),
  ...Array.from({ length: HIGHEST }, (_, step): [string, number] => [
    `${step + 1}`,
    (step % 2 === 0 ? 400 : 600) * 2 ** Math.floor(step / 2),
  ]),
]
const XP = new Map(AWARDS)

/** Null for a blank, or for anything that is no CR. What follows the figure, such as a mythic rank, is ignored. */
export function xpFor(cr: string): number | null {
  const [figure = ''] = /\d*\.\d+|\d+(?:\/\d+)?/.exec(cr.normalize('NFKC').replace('⁄', '/')) ?? []
  const decimal = Number(figure)
  // A spreadsheet writes 1/3 as 0.33.
  return XP.get(decimal < 0.6 ? `1/${Math.round(1 / decimal)}` : String(decimal || figure)) ?? null
}

/** The average level, rounded: one more for six characters or more, and one less for three or fewer. */
function partyLevel(levels: readonly number[]): number {
  const average = levels.reduce((total, level) => total + level, 0) / levels.length
  return Math.max(0, Math.round(average) + Number(levels.length >= 6) - Number(levels.length <= 3))
}

/** From two steps under the party's level to four over it. The book names the middle five. */
const DIFFICULTIES: [string, Tone][] = [
  ['trivial', 'plain'],
  ['easy', 'good'],
  ['average', 'good'],
  ['challenging', 'warn'],
  ['hard', 'warn'],
  ['epic', 'bad'],
  ['beyond epic', 'bad'],
]

/** The CR that so much XP reaches, and how hard that is for characters of these levels. */
export function rateFight(xp: number, levels: readonly number[]): { text: string; tone: Tone } {
  const reached = AWARDS.findLastIndex(([, award]) => award <= xp)
  const cr = `CR ${AWARDS[reached]?.[0]}`
  if (levels.length === 0) return { text: cr, tone: 'plain' }
  const level = partyLevel(levels)
  const over = reached - (Object.keys(FRACTIONS).length - 1) - level
  const [word, tone] = DIFFICULTIES[Math.max(0, Math.min(DIFFICULTIES.length - 1, over + 2))] ?? ['', 'plain']
  return { text: `${cr}, party level ${level || '1/2'}: ${word}`, tone }
}
