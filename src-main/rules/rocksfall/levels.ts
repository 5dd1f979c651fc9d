import type { Levels } from '../core/engine/levels'
import { nextLevel } from '../pathfinder/next-level'
import { classesOf, xpAt } from '../pathfinder/sheet/classes'
import { classBmb } from './caster'
import type { Sheet } from './sheet'

export const levels: Levels<Sheet> = {
  xpAt,
  /** A typed BMB follows its class's, where the level is sure to be in one of the three. */
  next(_, subject, choices) {
    const next = nextLevel(subject, choices)
    const { bmb } = subject.sheet
    const single = classesOf(subject).length === 1 && !String(next.values.class ?? '').includes('/')
    if (single ? !bmb || classBmb(subject) > 0 : !bmb && classBmb(subject) === 0) return next
    return {
      ...next,
      values: { ...next.values, bmb: (bmb ?? classBmb(subject)) + (choices.gains.bmb ?? 0) },
      asks: [{ key: 'bmb', label: 'BMB' }, ...next.asks],
    }
  },
}
