import type { RollRequest } from '../core/requests'
import { now, type Rule } from '../core/rule'
import type { Part } from '../core/values'
import type { World } from '../core/world'
import { d } from '../dice/dice'
import { roll, type Roll } from '../dice/roll'
import { hasCondition, modifiersTo } from '../effects/effects'
import { need } from '../party/fields'
import { conditionsOf } from './conditions'
import type { Save } from './sheet'

export const SAVE_NAMES: Record<Save, string> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' }

const FEAR = ['panicked', 'frightened', 'shaken']

interface Check {
  purpose: string
  label: string
  parts: Part[]
  dc: Part[]
  bands?: number[]
  ruling?: string
}

/** Every d20 is thrown this way, so that a zone of unluck reaches them all. */
export function d20(world: World, who: string): Pick<RollRequest, 'dice' | 'keep'> {
  return hasCondition(world, who, 'unlucky') ? { dice: d(20, 2), keep: 'lowest' } : { dice: d(20) }
}

export function* check(who: string, asked: Check): Rule<Roll> {
  return yield* roll({ who, ...asked, ...d20(yield* now(), who) })
}

export function* savingThrow(who: string, save: Save, dc: Part[]): Rule<Roll> {
  const bonus = yield* need(who, save, 0)
  const world = yield* now()
  const present = conditionsOf(world, who)
  // Degrees of fear do not add up; sickness adds to any of them.
  const hindrances = [FEAR.find((fear) => present.includes(fear)), present.find((one) => one === 'sickened')]
  const parts = [
    { label: SAVE_NAMES[save], amount: bonus },
    ...modifiersTo(world, who, 'saves'),
    ...hindrances.flatMap((label) => (label ? [{ label, amount: -2 }] : [])),
  ]
  return yield* check(who, { purpose: `${save} save`, label: `${SAVE_NAMES[save]} save`, parts, dc })
}
