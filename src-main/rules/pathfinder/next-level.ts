/** A sheet's numbers are totals, so a new level adds to each what the class and a raised ability add. */
import type { SheetValues } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import type { LevelChoices, NextLevel } from '../core/engine/levels'
import { optionsOf } from '../core/engine/requests'
import { baseAttack, baseSave, classesOf, classRow, type ClassLevels } from './sheet/classes'
import { ability, save, type Ability, type Character } from './sheet/sheet'
import { ABILITY_NAMES, SAVE_NAMES } from './sheet/stat-names'
import { writtenModifier } from './stats/abilities'

const withSign = (value: number): string => (value < 0 ? `${value}` : `+${value}`)
const valueOf = (printed: string): number => Number(printed.replace(/[−–]/, '-').replaceAll(' ', ''))

const BONUS = '[-+−–] ?\\d+'
const ATTACK = new RegExp(
  `(?<bonuses>${BONUS}(?: ?/ ?${BONUS})*)(?<manner>(?: (?:melee|ranged|touch))* ?\\()(?<dice>\\d+(?:d\\d+)?)(?<extra> ?${BONUS}(?![\\dd]))?`,
  'g',
)
/** These gain no further swing from a high base attack. */
const ONE_SWING =
  /\b(?:bite|claw|talon|slam|gore|sting|tail|wing|hoo[fv]e?|tentacle|pincer|touch|ray|crossbow|sling|bomb)s?\b/i

/** `swings` is how many the first weapon of each choice should now have. */
function raisedAttacks(line: string, toHit: number, toDamage: number, swings: number | null): string {
  let end = 0
  return line.replace(ATTACK, (whole: string, printed: string, manner: string, dice: string, ...rest) => {
    const [extra, at] = rest as [string | undefined, number]
    const before = line.slice(end, at)
    const leads = end === 0 || /\bor\b/.test(before)
    end = at + whole.length
    const bonuses = printed.split('/').map((bonus) => valueOf(bonus) + toHit)
    if (swings && leads && bonuses.length >= swings - 1 && !ONE_SWING.test(before + manner))
      bonuses.push(Math.min(...bonuses) - 5)
    const damage = valueOf(extra ?? '0') + (/touch/.test(manner) ? 0 : toDamage)
    return `${bonuses.map(withSign).join('/')}${manner}${dice}${damage ? withSign(damage) : ''}`
  })
}

const swingsAt = (bab: number): number => Math.min(4, Math.max(1, Math.ceil(bab / 5)))

/** The numbers that hold each ability's modifier. */
const RESTS_ON: Record<Ability, string[]> = {
  str: ['cmb', 'cmd'],
  dex: ['ac', 'touchAc', 'ref', 'initiative', 'cmd'],
  con: ['fort'],
  int: [],
  wis: ['will', 'perception'],
  cha: [],
}

function classText(classes: ClassLevels[], taken: ClassLevels): string {
  const all = classes.includes(taken) ? classes : [...classes, taken]
  return all.map((one) => `${one.name} ${(one.level ?? 0) + Number(one === taken)}`).join(' / ')
}

/** The class that the level is taken in, unless the sheet leaves that unclear. */
function takenIn(classes: ClassLevels[], chosen: string | undefined): ClassLevels | undefined {
  if (classes.some(({ level }) => level === null)) return undefined
  if (!chosen) return classes.length === 1 ? classes[0] : undefined
  return classes.find(({ name }) => sameName(name, chosen)) ?? { name: chosen, level: 0, written: true }
}

export function nextLevel(subject: Character, choices: LevelChoices): NextLevel {
  const { sheet, maxHp } = subject
  const level = (subject.level ?? 0) + 1
  const classes = classesOf(subject)
  const taken = takenIn(classes, choices.class)
  const row = taken && classRow(taken.name)
  const asks: NextLevel['asks'] = []
  function gain(
    key: string,
    label: string,
    at: (level: number) => number | undefined,
    kept: boolean,
  ): number {
    const [from, to] = [at(taken?.level ?? 0), at((taken?.level ?? 0) + 1)]
    if (from !== undefined && to !== undefined) return to - from
    if (kept) asks.push({ key, label })
    return choices.gains[key] ?? 0
  }
  const fights = sheet.bab !== null || sheet.cmb !== null || sheet.melee + sheet.ranged !== ''
  const bab = gain('bab', 'Base attack', (at) => row?.attack(at), fights)
  const rises: Record<string, number> = { bab, cmb: bab, cmd: bab }
  for (const one of save.options)
    rises[one] = gain(one, SAVE_NAMES[one], (at) => row && baseSave(row, one, at), sheet[one] !== null)

  const abilities =
    level % 4 === 0 ? optionsOf(ABILITY_NAMES).filter(({ value }) => sheet[value] !== null) : []
  const raised = ability.options.find((one) => one === choices.ability)
  const shifts = raised && (sheet[raised] ?? 0) % 2 === 1 ? raised : undefined
  if (raised) rises[raised] = 1
  for (const key of shifts ? RESTS_ON[shifts] : []) rises[key] = (rises[key] ?? 0) + 1

  const present: Record<string, unknown> = { ...sheet, initiative: subject.initiative }
  const values: SheetValues = {}
  for (const [key, rise] of Object.entries(rises))
    if (typeof present[key] === 'number') values[key] = present[key] + rise
  const before = baseAttack(subject)
  const swings = before !== null && swingsAt(before + bab) > swingsAt(before) ? swingsAt(before + bab) : null
  const [str, dex] = [Number(shifts === 'str'), Number(shifts === 'dex')]
  if (bab + str > 0) values.melee = raisedAttacks(sheet.melee, bab + str, str, swings)
  if (bab + dex > 0) values.ranged = raisedAttacks(sheet.ranged, bab + dex, 0, swings)
  if (dex) values.acParts = sheet.acParts.replace(/[-+−–]\d+(?= Dex)/i, (part) => withSign(valueOf(part) + 1))
  for (const [key, rise] of [
    ['cmbManeuvers', bab + str],
    ['cmdManeuvers', bab + str + dex],
  ] as const)
    values[key] = sheet[key].replace(/\d+/g, (figure) => `${Number(figure) + rise}`)
  if (shifts === 'con' && maxHp !== null) values.maxHp = maxHp + level - 1
  if (taken && (taken.written || classes.length > 1)) values.class = classText(classes, taken)

  const con = writtenModifier(subject, 'con') + Number(shifts === 'con')
  return {
    values,
    asks,
    classes: classes.some((one) => one.level === null) ? [] : classes.map(({ name }) => name),
    abilities,
    hitDie: `${row?.hitDie ? `d${row.hitDie}` : 'The Hit Die'} ${con < 0 ? '−' : '+'} ${Math.abs(con)} for Con`,
    notes: [
      `For the player to choose: skill ranks${level % 2 === 1 ? ', a feat' : ''} and what the class brings`,
    ],
  }
}
