import { z } from 'zod'
import type { Option } from '../core/requests'
import { now, type Rule } from '../core/rule'
import { clamp, sum, type Part } from '../core/values'
import { capitalised } from '../core/words'
import { d } from '../dice/dice'
import { roll, type Roll } from '../dice/roll'
import { modifiersTo } from '../effects/effects'
import { need } from '../party/fields'
import { character, STATS, type Stat } from './sheet'
import { CASTER_LEVEL, saveParts } from './stats'

const MOST_ADVANTAGE = 50

/** Net +A; a negative number is +D. */
export const advantage = z.int().min(-MOST_ADVANTAGE).max(MOST_ADVANTAGE).default(0)

export const modifiable: readonly Option[] = [
  { value: 'advantage', label: '+A on every d20 (negative for +D)' },
  { value: 'overcasting-advantage', label: '+A on Overcasting' },
  ...STATS.map((stat) => ({ value: `${stat}-advantage`, label: `+A on ${capitalised(stat)} rolls` })),
  ...STATS.map((stat) => ({ value: stat, label: `${capitalised(stat)} score` })),
  { value: 'saves', label: 'All saves' },
  { value: 'initiative', label: 'Initiative' },
  { value: CASTER_LEVEL, label: 'Effective caster level' },
]

interface Check {
  who: string
  purpose: string
  label: string
  /** Which effects' +A and +D count, beside those on every d20. */
  of?: Stat | 'overcasting'
  advantage?: number
  sides?: number
  parts?: Part[]
  dc?: Part[]
  bands?: number[]
  ruling?: string
}

/** +A and +D cancel; each one left adds a die, and the best or the worst is kept. */
export function* check({ of, advantage = 0, sides = 20, ...asked }: Check): Rule<Roll> {
  const world = yield* now()
  const fromEffects = ['advantage', ...(of ? [`${of}-advantage`] : [])].flatMap((stat) =>
    modifiersTo(world, asked.who, stat),
  )
  const net = clamp(advantage + sum(fromEffects), -MOST_ADVANTAGE, MOST_ADVANTAGE)
  if (net === 0) return yield* roll({ ...asked, dice: d(sides) })
  const size = Math.abs(net)
  return yield* roll({
    ...asked,
    label: `${asked.label} with +${size > 1 ? size : ''}${net > 0 ? 'A' : 'D'}`,
    dice: d(sides, 1 + size),
    keep: net > 0 ? 'highest' : 'lowest',
  })
}

interface Save extends Pick<Check, 'advantage' | 'parts' | 'ruling'> {
  /** "against an affliction" */
  why: string
  dc: Part[]
}

export function* save(who: string, stat: Stat, { why, parts = [], ...asked }: Save): Rule<Roll> {
  yield* need(who, `${stat}Save`, 0)
  const own = saveParts(yield* now(), yield* character(who), stat) ?? []
  const label = `${capitalised(stat)} save ${why}`
  return yield* check({ ...asked, who, of: stat, purpose: `save ${why}`, label, parts: [...own, ...parts] })
}
