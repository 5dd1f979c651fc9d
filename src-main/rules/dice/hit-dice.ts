import type { Rule } from '../core/engine/rule'
import { parseAmount } from '../core/basics/amount'
import { d, type Dice } from '../core/basics/dice'
import { roll } from './roll'

interface HitDice {
  dice: Dice[]
  bonus: number
}

/** Reads "2d8+4" or "5 HD; 2d8+3d6+10". Null for anything else. */
export function parseHitDice(text: unknown): HitDice | null {
  const terms = (typeof text === 'string' && parseAmount(text.replace(/^.*HD[;,:]/i, ''))) || []
  const dice = terms.filter(({ count }) => count > 0).map(({ count, sides }) => d(sides, count))
  return dice.length > 0 ? { dice, bonus: terms.reduce((total, { bonus }) => total + bonus, 0) } : null
}

/** A creature has at least one hit point for each Hit Die. */
function atLeastOneEach(total: number, { dice }: HitDice): number {
  return Math.max(
    total,
    dice.reduce((least, { count }) => least + count, 0),
  )
}

export function averageHitPoints(hitDice: HitDice): number {
  const average = hitDice.dice.reduce((total, { count, sides }) => total + (count * (sides + 1)) / 2, 0)
  return atLeastOneEach(Math.floor(average) + hitDice.bonus, hitDice)
}

export function* rollHitPoints(who: string, hitDice: HitDice): Rule<number> {
  let total = 0
  for (const [index, some] of hitDice.dice.entries()) {
    const dice = { ...some, bonus: index === 0 ? hitDice.bonus : 0 }
    total += (yield* roll({ who, purpose: 'hit points', label: 'Hit points', dice })).total
  }
  return atLeastOneEach(total, hitDice)
}
