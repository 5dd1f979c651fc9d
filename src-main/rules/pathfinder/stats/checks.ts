import type { RollRequest } from '../../core/engine/requests'
import { now, type Rule } from '../../core/engine/rule'
import type { Audience, Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll, type Roll } from '../../dice/roll'
import { hasCondition } from '../../effects/effects'
import type { RulingId } from '../../core/world/vocabulary'

interface Check {
  purpose: string
  label: string
  parts: Part[]
  dc?: Part[]
  against?: string
  threat?: number
  bands?: number[]
  audience?: Audience
  ruling?: RulingId
}

/** Every d20 is thrown this way, so that ill luck reaches them all. */
export function d20(world: World, who: string): Pick<RollRequest, 'dice' | 'keep'> {
  return hasCondition(world, who, 'unlucky') ? { dice: d(20, 2), keep: 'lowest' } : { dice: d(20) }
}

export function* check(who: string, asked: Check): Rule<Roll> {
  return yield* roll({ who, ...asked, ...d20(yield* now(), who) })
}
