import type { Levels } from '../../core/engine/levels'
import { either, fixed, setting } from '../../core/world/rulings'
import type { Sheet } from './sheet'

export const XP = either(
  fixed(
    'xp',
    'XP',
    ['wiki', 'ours'],
    'Levels 2 to 10 begin at 2, 4, 8, 16, 32, 65, 130, 250 and 370 thousand, and each later one 120 thousand on. We start a character with none written down at the least that their level needs.',
  ),
  ['counted', 'XP is counted'],
  ['none', 'No XP: you say when a level is gained'],
)

const THOUSANDS_OF_XP = [0, 0, 2, 4, 8, 16, 32, 65, 130, 250, 370]

export function xpAtLevel(level: number): number {
  return 1000 * (THOUSANDS_OF_XP[level] ?? 370 + 120 * (level - 10))
}

export const levels: Levels<Sheet> = {
  xpAt: (world, level) => (setting(world, XP) === 'none' ? null : xpAtLevel(level)),
  next(_, { level, sheet: { casterLevel, levelsBehind } }) {
    // Any other typed caster level is the GM's own figure, and stays.
    const keepsPace = casterLevel !== null && casterLevel + levelsBehind === level
    const values = casterLevel === null ? null : { casterLevel: casterLevel + Number(keepsPace) }
    return { values: { ...values }, asks: [], classes: [], abilities: [], hitDie: '', notes: [] }
  },
}
