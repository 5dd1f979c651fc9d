import { z } from 'zod'
import { now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { count, who } from '../../core/basics/values'
import { need } from '../../creatures/fields'
import { hasFocusPool, manaCost, MOST_POWER, pool, spend } from '../character/mana'
import { character, type Character } from '../character/sheet'
import { knownSpell } from './spellbook'

const TOUCH = 5

export const helper = z.strictObject({
  who,
  /** What reaches the caster. Unless the helper knows the spell, it is also the Power they channel at. */
  mana: z
    .int()
    .min(0)
    .max(2 * MOST_POWER)
    .default(0),
  focus: count.default(0),
  /** In feet. */
  distance: count.default(TOUCH),
  /** Whether they could cast it themselves; by default, whether it is an accessible spell of theirs. */
  knows: z.boolean().optional(),
  /** Whether a leader who shoulders the brunt does so for them. */
  shielded: z.boolean().default(true),
})

export interface Aid {
  helper: Character
  delivers: number
  pays: number
  overdrawn: number
  focus: number
  shielded: boolean
}

export function* planAid(given: z.infer<typeof helper>, spellName: string): Rule<Aid> {
  if (given.mana > 0) yield* need(given.who, 'casterLevel', 1)
  const subject = yield* character(given.who)
  const world = yield* now()
  const knows = given.knows ?? knownSpell(subject, spellName)?.accessible
  const surcharge = Math.ceil(Math.max(0, given.distance - TOUCH) / 10)
  const pays = given.mana === 0 ? 0 : (knows ? given.mana : manaCost(world, given.mana)) + surcharge
  return {
    helper: subject,
    delivers: given.mana,
    pays,
    overdrawn: Math.max(0, pays - pool(world, subject, 'mana')),
    focus: hasFocusPool(world) ? Math.min(given.focus, pool(world, subject, 'focus')) : 0,
    shielded: given.shielded,
  }
}

export function aidText({ helper: { name }, delivers, pays, focus }: Aid): string {
  const mana = delivers > 0 ? `pays ${pays} Mana and delivers ${delivers}` : 'assists'
  return `${name} ${mana}${focus > 0 ? `, with ${focus} Focus` : ''}`
}

export function* channel(aids: readonly Aid[]): Rule {
  for (const aid of aids) {
    const { id } = aid.helper
    yield* say(aidText(aid), { who: id, ruling: aid.delivers > 0 ? 'channel' : undefined })
    yield* spend(id, 'mana', aid.pays)
    yield* spend(id, 'focus', aid.focus)
  }
}
