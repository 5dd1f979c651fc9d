import type { Part } from '../../core/basics/values'
import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { need } from '../../creatures/fields'
import { modifiersTo } from '../../effects/modifiers'
import { character } from '../character/sheet'
import { prof, total } from '../character/totals'
import { SPELL_DC } from '../settings'

const BASE_DC = 11

/** A caster whose sheet does not give it is asked once. */
export function* spellDc(who: string, power: number): Rule<Part[]> {
  const world = yield* now()
  const caster = yield* character(who)
  const own = total(world, caster, 'spell-dc')
  if (own) return own
  const moved = modifiersTo(world, who, 'spell-dc')
  if (setting(world, SPELL_DC) === 'power')
    return [{ label: 'base', amount: BASE_DC }, { label: 'Power', amount: power }, ...moved]
  return [
    { label: 'spell DC', amount: yield* need(who, 'spellDc', BASE_DC + (prof(caster) ?? power)) },
    ...moved,
  ]
}
