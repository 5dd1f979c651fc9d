import { classSummary, titleCase } from '../pathfinder'

export interface Heading {
  name: string
  class: string
  classLevels: number
}

const CLASSES = (
  'adept,alchemist,antipaladin,arcane archer,arcane trickster,arcanist,aristocrat,assassin,barbarian,bard,bloodrager,' +
  'brawler,cavalier,cleric,commoner,dragon disciple,druid,duelist,eldritch knight,expert,fighter,gunslinger,herbalist,' +
  'hunter,inquisitor,investigator,kineticist,loremaster,magus,manifest,medium,mesmerist,monk,mystic theurge,mystic,ninja,' +
  'occultist,oracle,paladin,psychic,ranger,rogue,samurai,shadowdancer,shaman,skald,slayer,sorcerer,spiritualist,summoner,' +
  'swashbuckler,vigilante,warpriest,warrior,witch,wizard,abjurer,conjurer,diviner,enchanter,evoker,illusionist,' +
  'necromancer,transmuter,universalist'
).split(',')

const KNOWN_CLASS = new RegExp(`\\b(${CLASSES.join('|')})\\b`, 'i')
const RACE = /^((fe)?male|human|dwarf|elf|gnome|halfling|half-elf|half-orc|orc|goblin)\b ?/i
const CHALLENGE =
  /^(.*?)[ ,(]*CR:? ?(?:\d|[-½⅓¼])[\d/]*\)?(?: ?\/? ?MR \d+)?(?: \(?(?:XP [\d,]+|[\d,]+ XP)\)?)?(?: (.*))?$/
const SIZE_LINE =
  /\b(?:[LNC][GNE]|N|Any|Always \w+|Neutral|Unaligned) (?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b.*/i
const FILLER = /^(XP\b|Source\b|Hero Points\b|[-=\s]*$)/i

/** Reads the name and classes from the lines just above a stat block's Init. */
export function readHeading(above: string[]): Heading {
  const lines = above
    .map((line) => line.slice(-300).replace(SIZE_LINE, '').trim())
    .filter((line) => !FILLER.test(line))
  const titled = lines.findLastIndex(
    (line, index) =>
      index >= lines.length - 7 && CHALLENGE.test(line) && !isProse(CHALLENGE.exec(line)?.[1] ?? ''),
  )
  if (titled !== -1 && !lines.slice(titled + 1).some((line) => /^Str \S+ Dex/i.test(line))) {
    const [, name, rest = ''] = CHALLENGE.exec(lines[titled] ?? '') ?? []
    return {
      name: name || nameIn(lines[titled - 1]),
      ...readClasses([rest, ...lines.slice(titled + 1)].filter((line) => !isProse(line) || hasLevel(line))),
    }
  }
  let at = lines.length - 1
  while (at >= 0 && isRaceLine(lines[at] ?? '', at === lines.length - 1, lines[at - 1])) at--
  return { name: nameIn(lines[at]), ...readClasses(lines.slice(at + 1)) }
}

function isProse(line: string): boolean {
  const words = line.split(' ').length
  return words > 10 || (words > 3 && /[.!?:]$/.test(line))
}

function nameIn(line = ''): string {
  return isProse(line) ? '' : line
}

function hasLevel(line: string): boolean {
  return /[a-z)] \d\d?\b/i.test(line)
}

/** "Bandit 2" is a name, and so is "Goblin warrior 1" when nothing above it could be one. */
function isRaceLine(line: string, isLast: boolean, above: string | undefined): boolean {
  if (nameIn(above) === '') return false
  if (isLast)
    return RACE.test(line) || (hasLevel(line) && (KNOWN_CLASS.test(line) || line.split(' ').length > 2))
  return hasLevel(line) && KNOWN_CLASS.test(line)
}

function readClasses(lines: string[]): Omit<Heading, 'name'> {
  // Brackets hold archetypes and book pages.
  const text = lines.join(' / ').replace(/\([^()]*\)/g, ' ')
  const classes = [...text.matchAll(/(?<=^|[\d/,;])([^\d/,;]+) (\d\d?)\b/g)].flatMap(
    ([, words = '', level]) => {
      if (/\b(guide|bestiary|rulebook|codex|ultimate|pathfinder rpg|pg|page|xp)\b/i.test(words)) return []
      const name = KNOWN_CLASS.exec(words)?.[0] ?? words.trim().replace(RACE, '').replace(RACE, '')
      return name ? [{ name: titleCase(name), level: Number(level) }] : []
    },
  )
  return { class: classSummary(classes), classLevels: classes.reduce((sum, { level }) => sum + level, 0) }
}
