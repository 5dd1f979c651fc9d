import type { Tags } from '../../core/basics/tags'
import { sum, type Part } from '../../core/basics/values'
import { bonusType, type BonusType } from '../../core/world/bonus-types'
import type { World } from '../../core/world/world'
import { partsOf, stack, type Bonus } from '../../effects/modifiers'
import type { Character } from '../sheet/sheet'
import { modifierOf, writtenModifier } from './abilities'
import { bonusesTo, conditionsOf } from './conditions'

const BASE_AC = 10
const SKIPS_TOUCH: readonly (BonusType | undefined)[] = [
  'armor',
  'shield',
  'natural',
  'natural-enhancement',
  'enhancement',
  'armor-enhancement',
  'shield-enhancement',
]
const SKIPS_CMD: readonly (BonusType | undefined)[] = [...SKIPS_TOUCH, 'size']

interface Written {
  byType: Partial<Record<BonusType, number>>
  dex: number | null
  total: number | null
}

/** Reads "+4 armor, +2 Dex, −1 size". What follows a semicolon holds only sometimes, and is left out. */
function written(acParts: string): Written {
  const found: Written = { byType: {}, dex: null, total: null }
  const always = acParts.toLowerCase().replace(/[−–]/g, '-').replaceAll('armour', 'armor').split(';')[0] ?? ''
  for (const [, sign, digits, words = ''] of always.matchAll(/([+-])\s*(\d{1,3})\s*([a-z][a-z ]*)/g)) {
    const amount = Number(`${sign}${digits}`)
    const type = bonusType.options.findLast((one) => words.includes(one))
    if (type) found.byType[type] = (found.byType[type] ?? 0) + amount
    if (words.startsWith('dex')) found.dex = amount
    found.total = (found.total ?? BASE_AC) + amount
  }
  return found
}

export type AcKind = 'ac' | 'touchAc' | 'flatFootedAc'

/** The sheet's own figure, or else what its other figures make it. */
export function writtenAc(subject: Character, kind: AcKind): number | null {
  const { sheet } = subject
  if (sheet[kind] !== null) return sheet[kind]
  const { byType, dex, total } = written(sheet.acParts)
  const ac = sheet.ac ?? total
  if (ac === null || kind === 'ac') return ac
  if (kind === 'flatFootedAc')
    return ac - Math.max(0, dex ?? writtenModifier(subject, 'dex')) - (byType.dodge ?? 0)
  return total === null ? null : SKIPS_TOUCH.reduce((left, type) => left - ((type && byType[type]) ?? 0), ac)
}

function acBonuses(world: World, subject: Character, against?: Tags): Bonus[] {
  const { acParts, armor, shield } = subject.sheet
  const plus = (item: string): number => Number(/\+(\d)/.exec(item)?.[1] ?? 0)
  const held = {
    ...written(acParts).byType,
    'armor-enhancement': plus(armor),
    'shield-enhancement': plus(shield),
  }
  return stack(bonusesTo(world, subject.id, ['ac'], against), held)
}

function dexChange(world: World, subject: Character, most = Infinity): Part {
  const [was, is] = [writtenModifier(subject, 'dex'), modifierOf(world, subject, 'dex')]
  return { label: 'Dex', amount: Math.min(most, is) - Math.min(most, was) }
}

/** What being denied Dex takes off: its bonus, and every dodge bonus. */
function agility(world: World, subject: Character, against?: Tags): number {
  const ac = writtenAc(subject, 'ac')
  const own =
    ac === null
      ? Math.max(0, writtenModifier(subject, 'dex'))
      : ac - (writtenAc(subject, 'flatFootedAc') ?? ac)
  const dodge = acBonuses(world, subject, against).filter(
    ({ type, amount }) => type === 'dodge' && amount > 0,
  )
  return own + dexChange(world, subject).amount - dexChange(world, subject, 0).amount + sum(dodge)
}

export function losesDex(world: World, who: string): boolean {
  return conditionsOf(world, who).some(({ row }) => row.losesDex)
}

function denial(world: World, subject: Character, denied: boolean, against?: Tags): Part[] {
  const loses = denied || losesDex(world, subject.id)
  return loses ? [{ label: 'denied Dex', amount: -agility(world, subject, against) }] : []
}

/** `denied` is for an attacker who catches them unawares, whatever their conditions. */
export function armorClass(
  world: World,
  subject: Character,
  { touch = false, denied = false, against = [] as Tags } = {},
): Part[] | null {
  const base = writtenAc(subject, touch ? 'touchAc' : 'ac')
  if (base === null) return null
  const bonuses = acBonuses(world, subject, against).filter(
    ({ type }) => !touch || !SKIPS_TOUCH.includes(type),
  )
  return [
    { label: touch ? 'touch AC' : 'AC', amount: base },
    ...[dexChange(world, subject), ...partsOf(bonuses), ...denial(world, subject, denied, against)].filter(
      ({ amount }) => amount !== 0,
    ),
  ]
}

/** What changes in AC do to CMD. */
export function acInCmd(world: World, subject: Character, against?: Tags): Part[] {
  const bonuses = acBonuses(world, subject, against).filter(({ type }) => !SKIPS_CMD.includes(type))
  return [...partsOf(bonuses), ...denial(world, subject, false, against)]
}
