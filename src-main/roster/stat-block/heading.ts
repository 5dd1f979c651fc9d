import { classSummary, titleCase } from '../pathfinder'

export interface Heading {
  name: string
  /** How the line with the name starts. */
  title: string
  cr: string
  alignment: string
  size: string
  creatureType: string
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
  /^(.*?)[ ,(]*(?:C[Rr]|\bcr|\bChallenge Rating):? ?((?:\d|[-—½⅓¼⅙⅛])[\d/]*?)\)?(?: ?\/? ?MR \d+)?(?: \(?(?:XP [\d,]+|[\d,]+ XP)\)?)?(?: (.*))?$/
const ALIGNMENT = String.raw`(?:[LNC][GNE]|N|Any(?: alignment)?|(?:Always|Usually|Often|Any) [\w-]+|(?:Lawful|Chaotic|Neutral|True) (?:Good|Evil|Neutral)|Neutral|Unaligned)(?:(?: or |/)[LNC][GNE]?)?`
const SIZE = '(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)'
const TYPE =
  'aberration|animal|construct|dragon|fey|(?:monstrous )?humanoid|magical beast|ooze|outsider|plant|undead|vermin'
const SIZE_LINE = new RegExp(
  String.raw`\b(${ALIGNMENT})(?: ?\([^()]{0,60}\))? (${SIZE})\b.*|^(${SIZE}) (?:${TYPE})(?: ?\(.*)?$`,
  'i',
)
const CREATURE_TYPE = new RegExp(
  String.raw`\b${SIZE}(?: \([^()]{0,60}\))? ((?:${TYPE})(?: ?\([^()]{0,150}\))?)`,
  'gi',
)
const FILLER = /^(XP\b|Source\b|Hero Points\b|Effective \w+ Level\b|[-=\s]*$)/i
/** A companion's block may cite its master's class and level. */
const NO_CLASS =
  /\b(guide|bestiary|rulebook|codex|ultimate|pathfinder rpg|pg|page|xp|effective|companion|familiar|master's)\b/i

/** Reads the name, CR, type and classes from the lines just above a stat block's Init. */
export function readHeading(above: string[]): Heading {
  const whole = unwrapped(above.map((line) => line.slice(-300)))
  const sizeLine = whole.findLast((line, index) => index >= whole.length - 12 && SIZE_LINE.test(line)) ?? ''
  const [, alignment = '', size, sizeAlone] = SIZE_LINE.exec(sizeLine) ?? []
  const kind = {
    alignment,
    size: titleCase(size ?? sizeAlone ?? ''),
    creatureType: [...sizeLine.matchAll(CREATURE_TYPE)].at(-1)?.[1]?.toLowerCase() ?? '',
  }
  const lines = whole
    .map((line) => (line === sizeLine ? line.replace(SIZE_LINE, '').trim() : line))
    .filter((line) => !FILLER.test(line))
  const titled = lines.findLastIndex(
    (line, index) =>
      index >= lines.length - 9 && CHALLENGE.test(line) && !isProse(CHALLENGE.exec(line)?.[1] ?? ''),
  )
  if (titled !== -1 && !lines.slice(titled + 1).some((line) => /^Str \S+ Dex/i.test(line))) {
    const [, named, cr = '', rest = ''] = CHALLENGE.exec(lines[titled] ?? '') ?? []
    const name = named || nameIn(lines[titled - 1])
    const below = [rest, ...lines.slice(titled + 1)].filter((line) => !isProse(line) || hasLevel(line))
    return { name, title: named ? (lines[titled] ?? '') : name, cr, ...kind, ...readClasses(below) }
  }
  let at = lines.length - 1
  while (at >= 0 && isRaceLine(lines[at] ?? '', at === lines.length - 1, lines[at - 1])) at--
  const name = nameIn(lines[at])
  return { name, title: name, cr: '', ...kind, ...readClasses(lines.slice(at + 1)) }
}

/** A long list of subtypes or classes wraps in a PDF. */
function unwrapped(lines: string[]): string[] {
  const whole: string[] = []
  for (const line of lines.filter(Boolean)) {
    const above = whole.at(-1) ?? ''
    const wraps =
      line.startsWith('(') ||
      (/\([^)]*$/.test(above) && /^[^(]*\)/.test(line)) ||
      (KNOWN_CLASS.test(above) && /\D$/.test(above) && /^\d\d?(?:$|\/| (?!XP))/.test(line))
    whole.push(wraps && whole.length > 0 ? `${whole.pop()} ${line}` : line)
  }
  return whole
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

function readClasses(lines: string[]): Pick<Heading, 'class' | 'classLevels'> {
  // Brackets hold archetypes and book pages.
  const text = lines.join(' / ').replace(/\([^()]*\)/g, ' ')
  const classes = [...text.matchAll(/(?<=^|[\d/,;])([^\d/,;]+) (\d\d?)\b/g)].flatMap(
    ([, words = '', level]) => {
      if (NO_CLASS.test(words)) return []
      const name = KNOWN_CLASS.exec(words)?.[0] ?? words.trim().replace(RACE, '').replace(RACE, '')
      return name ? [{ name: titleCase(name), level: Number(level) }] : []
    },
  )
  return { class: classSummary(classes), classLevels: classes.reduce((sum, { level }) => sum + level, 0) }
}
