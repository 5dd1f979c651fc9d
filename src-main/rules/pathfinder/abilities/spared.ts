/** Those whom one creature's ability cannot affect again for 24 hours. */
import { nameKey } from '../../core/basics/words'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { beginEffect, effectsOfKind } from '../../effects/effects'
import type { Result } from '../../resolver/deliver'
import { DAY } from '../../time/duration'
import type { Character } from '../sheet/sheet'
import type { SpecialAbility } from './ability'

export function isSpared(world: World, who: string, owner: string, { name }: SpecialAbility): boolean {
  return effectsOfKind(world, who, 'spared').some(
    ({ source, data }) => source === owner && data.of === nameKey(name),
  )
}

export function* spare(
  owner: Character,
  { name, safeAfter }: SpecialAbility,
  results: readonly Result[],
): Rule {
  const targets = results
    .filter(({ fate }) => safeAfter && (fate === 'saves' || (safeAfter === 'all' && fate === 'fails')))
    .map(({ target }) => target.id)
  if (targets.length === 0) return
  yield* beginEffect({
    label: `Safe from ${owner.name}’s ${name.toLowerCase()}`,
    kind: 'note',
    targets,
    source: owner.id,
    data: { kind: 'spared', of: nameKey(name) },
    lasts: DAY,
    ruling: 'breath-and-auras',
  })
}
