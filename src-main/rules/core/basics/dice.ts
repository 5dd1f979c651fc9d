import { signed } from './words'

export interface Dice {
  count: number
  sides: number
  bonus: number
}

export function d(sides: number, count = 1, bonus = 0): Dice {
  return { count, sides, bonus }
}

export function diceText({ count, sides, bonus }: Dice): string {
  return `${count === 1 ? '' : count}d${sides}${bonus ? signed(bonus) : ''}`
}
