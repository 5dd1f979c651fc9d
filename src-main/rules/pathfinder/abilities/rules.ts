import type { World } from '../../core/world/world'
import type { Character } from '../sheet/sheet'
import { abilitiesOf } from './abilities'
import type { SpecialAbility } from './ability'

type MonsterRule = NonNullable<SpecialAbility['rule']>
export type AbilityWith<Kind extends MonsterRule['kind']> = SpecialAbility & {
  rule: Extract<MonsterRule, { kind: Kind }>
}

/** A creature's ability of one of the common kinds, if it has it and it was understood. */
export function abilityWith<Kind extends MonsterRule['kind']>(
  world: World,
  subject: Character,
  kind: Kind,
): AbilityWith<Kind> | undefined {
  return abilitiesOf(world, subject).find((one): one is AbilityWith<Kind> => one.rule?.kind === kind)
}
