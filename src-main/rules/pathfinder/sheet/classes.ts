/** What a class gives with each level, and the XP that each level takes. */
import { nameKey } from '../../core/basics/words'
import { setting, type Ruling } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import type { Character, Save } from './sheet'

export const XP_TRACK = {
  id: 'xp',
  topic: 'XP',
  basis: ['PF', 'ours'],
  text: 'A fight’s XP is shared evenly among the characters who were in it, and waits until you award it. We start a character with none written down at the least that their level needs.',
  setting: {
    type: 'choice',
    default: 'medium',
    options: [
      { value: 'medium', label: 'The medium track' },
      { value: 'slow', label: 'The slow track' },
      { value: 'fast', label: 'The fast track' },
      { value: 'none', label: 'No XP: you say when a level is gained' },
    ],
  },
} as const satisfies Ruling

/** In hundreds, from level 2 to level 20. */
const TRACKS = {
  slow: '30 75 140 230 350 530 770 1150 1600 2350 3300 4750 6650 9550 13500 19000 27000 38500 53500',
  medium: '20 50 90 150 230 350 510 750 1050 1550 2200 3150 4450 6350 8900 13000 18000 25500 36000',
  fast: '13 33 60 100 150 230 340 500 710 1050 1450 2100 2950 4250 6000 8500 12000 17000 24000',
}

export function xpAt(world: World, level: number): number | null {
  const track = setting(world, XP_TRACK)
  if (track === 'none') return null
  const hundreds = level <= 1 ? '0' : TRACKS[track].split(' ')[level - 2]
  return hundreds ? 100 * Number(hundreds) : null
}

interface ClassRow {
  attack(level: number): number
  /** Left out where the setting has not published it. */
  goodSaves?: Save[]
  hitDie?: number
}

const full = (level: number): number => level
const medium = (level: number): number => Math.floor((3 * level) / 4)
const half = (level: number): number => Math.floor(level / 2)

const ROWS: [names: string, row: ClassRow][] = [
  ['herbalist manifest mystic', { attack: (level) => Math.max(0, Math.floor((2 * level - 1) / 3)) }],
  ['barbarian', { attack: full, goodSaves: ['fort'], hitDie: 12 }],
  ['fighter cavalier samurai warrior', { attack: full, goodSaves: ['fort'], hitDie: 10 }],
  ['paladin', { attack: full, goodSaves: ['fort', 'will'], hitDie: 10 }],
  ['ranger gunslinger', { attack: full, goodSaves: ['fort', 'ref'], hitDie: 10 }],
  ['rogue ninja', { attack: medium, goodSaves: ['ref'], hitDie: 8 }],
  ['bard', { attack: medium, goodSaves: ['ref', 'will'], hitDie: 8 }],
  ['monk', { attack: medium, goodSaves: ['fort', 'ref', 'will'], hitDie: 8 }],
  ['alchemist', { attack: medium, goodSaves: ['fort', 'ref'], hitDie: 8 }],
  ['cleric druid inquisitor magus', { attack: medium, goodSaves: ['fort', 'will'], hitDie: 8 }],
  ['oracle summoner aristocrat expert', { attack: medium, goodSaves: ['will'], hitDie: 8 }],
  ['sorcerer wizard witch adept', { attack: half, goodSaves: ['will'], hitDie: 6 }],
  ['commoner', { attack: half, goodSaves: [], hitDie: 6 }],
]

/** An archetype in brackets, or a word such as a race before it, changes nothing. */
export function classRow(name: string): ClassRow | undefined {
  const word =
    nameKey(name.replace(/\(.*?\)/g, ''))
      .split(' ')
      .at(-1) ?? ''
  return ROWS.find(([names]) => names.split(' ').includes(word))?.[1]
}

export function baseSave({ goodSaves }: ClassRow, save: Save, level: number): number | undefined {
  if (!goodSaves) return undefined
  return level > 0 && goodSaves.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3)
}

export interface ClassLevels {
  name: string
  /** Null where several classes are listed without their levels. */
  level: number | null
  /** The sheet's text gives the level. */
  written: boolean
}

/** "Mystic", or "Fighter 3 / Rogue 2" */
export function classesOf({ level, sheet }: Character): ClassLevels[] {
  const parts = sheet.class.split(/[/,](?![^(]*\))/).flatMap((part) => part.trim() || [])
  return parts.map((part) => {
    const [, name = part, written] = /^(.*\D)(\d\d?)$/.exec(part) ?? []
    const own = written ? Number(written) : null
    return { name: name.trim(), level: parts.length === 1 ? (level ?? own) : own, written: own !== null }
  })
}

/** Null unless every class and its level is known. */
export function classBaseAttack(subject: Character): number | null {
  const bonuses = classesOf(subject).map(({ name, level }) =>
    level ? classRow(name)?.attack(level) : undefined,
  )
  if (bonuses.length === 0 || bonuses.includes(undefined)) return null
  return bonuses.reduce((total: number, bonus = 0) => total + bonus, 0)
}

export function baseAttack(subject: Character): number | null {
  return subject.sheet.bab ?? classBaseAttack(subject)
}
