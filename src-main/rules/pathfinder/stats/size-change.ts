/** What growing, shrinking or taking another form does to a creature's numbers and its weapons' dice. */
import { clamp } from '../../core/basics/values'
import type { SizeChange } from '../../core/engine/game'
import type { Effect, Modifier } from '../../core/world/world'
import type { Character } from '../sheet/sheet'
import { sizeAbove, sizeModifier, sizeRank } from '../sheet/size'
import type { Stat } from '../sheet/stat-names'

type Body = Record<'str' | 'dex' | 'con', number>

/** Before a form's own figures count, a creature's body is brought to that of a Small or Medium one. */
const TO_MIDDLING: Record<string, Body | undefined> = {
  Fine: { str: 6, dex: -6, con: 0 },
  Diminutive: { str: 6, dex: -4, con: 0 },
  Tiny: { str: 4, dex: -2, con: 0 },
  Large: { str: -4, dex: 2, con: -2 },
  Huge: { str: -8, dex: 4, con: -4 },
  Gargantuan: { str: -12, dex: 4, con: -6 },
  Colossal: { str: -16, dex: 4, con: -8 },
}

/** A missile shrinks back as it leaves a giant's hand, though a shrunken bow stays weak. A form's own attacks are the GM's. */
function weaponsResized(larger: number, isForm: boolean): Effect['weapons'] {
  const of = [isForm ? 'manufactured and melee' : 'melee', ...(larger < 0 ? ['projectile'] : [])]
  return larger === 0 ? [] : [{ of, larger }]
}

export function resized({ sheet }: Character, change: SizeChange): Pick<Effect, 'modifiers' | 'weapons'> {
  const from = sizeAbove(sheet.size, 0)
  const to = change.to ?? sizeAbove(from, change.steps ?? 0)
  const steps = sizeRank(to) - sizeRank(from)
  const aim = sizeModifier(to) - sizeModifier(from)
  const bySize = (amount: number, ...stats: Stat[]): Modifier[] =>
    stats.map((stat) => ({ stat, amount, type: 'size' }))
  const body = (['str', 'dex', 'con'] as const).flatMap((stat): Modifier[] => {
    const own = change[stat] ?? 0
    const middling = (change.to && TO_MIDDLING[from]?.[stat]) ?? 0
    return [...bySize(Math.max(0, own), stat), { stat, amount: Math.min(0, own) + middling }]
  })
  const modifiers: Modifier[] = [
    ...body,
    { stat: 'ac', amount: change.natural ?? 0, type: 'natural' },
    ...bySize(aim, 'attack', 'ac'),
    ...bySize(-aim, 'cmb', 'cmd'),
    ...bySize(-4 * steps, 'stealth'),
    ...bySize(-2 * steps, 'fly'),
  ]
  return {
    modifiers: modifiers.filter(({ amount }) => amount !== 0),
    weapons: weaponsResized(steps, change.to !== undefined),
  }
}

const LADDER = '1d1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6 8d8 12d6 12d8 16d6'.split(
  ' ',
)
/** Dice that are off the ladder, with the rung that they count as. */
const STAND_INS: Record<string, string | undefined> = {
  '2d4': '1d8',
  '3d4': '2d6',
  '1d12': '2d6',
  '2d10': '3d8',
}

/** One size up or down is two rungs, or one for small dice and small wielders. */
function nextDice(dice: string, rank: number, way: number): string {
  const place = LADDER.indexOf(STAND_INS[dice] ?? dice)
  if (place < 0) return dice
  const [size, most] = way > 0 ? ['Small', '1d6'] : ['Medium', '1d8']
  const rungs = rank <= sizeRank(size) || place <= LADDER.indexOf(most) ? 1 : 2
  return LADDER[clamp(place + way * rungs, 0, LADDER.length - 1)] ?? dice
}

/** The damage of a weapon that is so many sizes larger than one made for `size`. */
export function resizedDamage(damage: string, size: string, larger: number): string {
  const way = Math.sign(larger)
  return damage.replace(/^\d+d\d+/, (dice) => {
    for (let step = 0; step !== larger; step += way) dice = nextDice(dice, sizeRank(size) + step, way)
    return dice
  })
}
