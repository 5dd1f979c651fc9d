import { z } from 'zod'
import { d } from '../../core/basics/dice'
import type { Tags } from '../../core/basics/tags'
import { clamp, sum, type Audience, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { RollRequest } from '../../core/engine/requests'
import { now, type Rule } from '../../core/engine/rule'
import type { RulingId } from '../../core/world/vocabulary'
import type { World } from '../../core/world/world'
import { need } from '../../creatures/fields'
import { roll, type Roll } from '../../dice/roll'
import { modifiersTo } from '../../effects/modifiers'
import { character, type Stat } from './sheet'
import { total } from './totals'

const MOST_ADVANTAGE = 50

/** Net +A; a negative number is +D. */
export const advantage = z.int().min(-MOST_ADVANTAGE).max(MOST_ADVANTAGE).default(0)

interface Check {
  who: string
  purpose: string
  label: string
  /** Which effects' +A and +D count, beside those on every d20. */
  of?: Stat | 'overcasting' | 'attack'
  advantage?: number
  sides?: number
  parts?: Part[]
  dc?: Part[]
  against?: string
  bands?: number[]
  audience?: Audience
  ruling?: RulingId
}

/** +A and +D cancel; each one left adds a die, and the best or the worst is kept. */
function netAdvantage(world: World, who: string, of?: Check['of'], given = 0): number {
  const fromEffects = modifiersTo(world, who, 'advantage', ...(of ? [`${of}-advantage` as const] : []))
  return clamp(given + sum(fromEffects), -MOST_ADVANTAGE, MOST_ADVANTAGE)
}

function diceFor(net: number, sides: number): Pick<RollRequest, 'dice' | 'keep'> {
  return { dice: d(sides, 1 + Math.abs(net)), ...(net !== 0 && { keep: net > 0 ? 'highest' : 'lowest' }) }
}

export function d20(world: World, who: string): Pick<RollRequest, 'dice' | 'keep'> {
  return diceFor(netAdvantage(world, who), 20)
}

export function* check({ of, advantage, sides = 20, ...asked }: Check): Rule<Roll> {
  const net = netAdvantage(yield* now(), asked.who, of, advantage)
  const size = Math.abs(net)
  const label = net === 0 ? asked.label : `${asked.label} with +${size > 1 ? size : ''}${net > 0 ? 'A' : 'D'}`
  return yield* roll({ ...asked, label, ...diceFor(net, sides) })
}

interface Save extends Pick<Check, 'advantage' | 'parts' | 'ruling'> {
  /** "against an affliction" */
  why: string
  /** Keys its die in a stored action, if not by `why`. */
  purpose?: string
  tags?: Tags
  dc: Part[]
}

export function* save(who: string, stat: Stat, { why, tags, parts = [], ...asked }: Save): Rule<Roll> {
  yield* need(who, `${stat}Save`, 0)
  const own = total(yield* now(), yield* character(who), `${stat}-save`, tags) ?? []
  const label = `${capitalised(stat)} save ${why}`
  return yield* check({ purpose: `save ${why}`, ...asked, who, of: stat, label, parts: [...own, ...parts] })
}
