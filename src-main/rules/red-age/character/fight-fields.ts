import { LIMITS } from '../../core/basics/limits'
import { sum, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { Field } from '../../core/engine/field'
import { now, type Rule } from '../../core/engine/rule'
import { numberInput, sheetField } from '../../creatures/fields'
import { setWoundCount, woundsOf } from './life'
import { armor, changeSheet, type Character, type Sheet } from './sheet'
import { derivedDefense, derivedLife, life, reserveHp } from './totals'

const GROUP = 'In a fight'
const MOST_WOUNDS = 99
const stored = sheetField<Sheet>

export function totalOf(parts: Part[] | null): number | null {
  return parts && sum(parts)
}

/** One who had no Life has this much from now on. */
function* setLife(subject: Character, value: number): Rule {
  const max = subject.sheet.maxLife ?? derivedLife(yield* now(), subject)
  yield* changeSheet(subject.id, max === null ? { maxLife: value } : { lifeLost: Math.max(0, max - value) })
}

export const fightFields: readonly Field<Sheet>[] = [
  stored('armor', 'Armour', GROUP, {
    type: 'choice',
    options: armor.options.map((value) => ({ value, label: capitalised(value) || 'None' })),
  }),
  stored('shield', 'Shield', GROUP, { type: 'flag' }),
  stored('defense', 'Defense', GROUP, numberInput(0, 200), (world, subject) =>
    totalOf(derivedDefense(world, subject)),
  ),
  stored('melee', 'Melee', GROUP, { type: 'text' }),
  stored('ranged', 'Ranged', GROUP, { type: 'text' }),
  stored('maxLife', 'Maximum Life', GROUP, numberInput(0, LIMITS.number), derivedLife),
  {
    key: 'life',
    label: 'Life',
    group: GROUP,
    input: numberInput(0, LIMITS.number),
    live: true,
    get: (world, subject) => life(world, subject)?.current ?? null,
    *set(subject, value): Rule {
      if (typeof value === 'number') yield* setLife(subject, value)
    },
  },
  {
    key: 'woundCount',
    label: 'Wounds',
    group: GROUP,
    input: numberInput(0, MOST_WOUNDS, false),
    live: true,
    get: (world, { id }) => woundsOf(world, id).length,
    set: ({ id }, value) => setWoundCount(id, Number(value)),
  },
  {
    key: 'reserveHp',
    label: 'Reserve HP',
    group: GROUP,
    input: numberInput(0, LIMITS.number),
    live: true,
    afterHitPoints: true,
    get: (_, subject) => reserveHp(subject),
    *set({ id, maxHp }, value): Rule {
      if (typeof value === 'number' && maxHp !== null)
        yield* changeSheet(id, { reserveHpSpent: Math.max(0, maxHp - value) })
    },
  },
]
