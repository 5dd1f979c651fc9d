import { memo } from '../../core/basics/memo'
import type { HeldDefence } from '../../core/engine/game'
import type { World } from '../../core/world/world'
import { effectsOn } from '../../effects/effects'
import { readDefences, type SheetDefences } from '../notation/defence-list'
import { TRAITS } from '../notation/traits'
import type { Character } from '../sheet/sheet'
import { conditionsOf } from './conditions'

const read = memo((sheet: Character['sheet']) => readDefences(sheet))

/** A sheet's text is read once. */
export function sheetDefences({ sheet }: Character): SheetDefences {
  return read(sheet)
}

/** From its sheet, its conditions, and modifiers to a resistance. The helpless cannot evade. */
export function ownDefences(world: World, subject: Character): readonly HeldDefence[] {
  const { defences } = sheetDefences(subject)
  const effects = effectsOn(world, subject.id)
  if (effects.length === 0) return defences
  const held = conditionsOf(world, subject.id).map(({ id }) => id)
  const resistances = effects.flatMap((effect) =>
    effect.modifiers.flatMap(({ stat, amount }): HeldDefence | [] =>
      stat.startsWith('resist-') && amount > 0
        ? { kind: 'resist', against: [stat.replace('resist-', '')], amount, effect }
        : [],
    ),
  )
  return [
    ...defences.filter(({ kind }) => !(held.includes('helpless') && kind.endsWith('evasion'))),
    ...((held.includes('incorporeal') && TRAITS.incorporeal) || []),
    ...resistances,
  ]
}
