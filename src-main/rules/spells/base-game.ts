import type { Rule } from '../core/engine/rule'
import type { Part } from '../core/basics/values'
import type { Creature, Modifier, World } from '../core/world/world'
import type { Blow } from '../core/world/damage-types'
import type { ConditionId } from '../core/world/vocabulary'
import type { Outcome, SpellSave } from './outcome'
import type { SpellCast } from './spell-cast'

export type Touch = 'miss' | 'hit' | 'critical'

/** What a spell asks of the game that it is cast in. A game without touch attacks, say, leaves them out. */
export interface BaseGame<One extends Creature = Creature> {
  /** Whether it is passed. `damaging` is false for a save against something that deals no damage. */
  save(who: string, save: SpellSave, dc: Part[], damaging: boolean): Rule<boolean>
  hitDice(who: string): Rule<number>
  /** In lower case, or blank if it is not known. */
  creatureType?(creature: One): string
  /** What keeps the whole spell off a creature, or with `outcome` that part of it. */
  immunity?(creature: One, cast: SpellCast, outcome?: Outcome): string | undefined
  touch?(cast: SpellCast, target: string): Rule<Touch>
  /** Whether spell resistance stops it. */
  resisted?(cast: SpellCast, target: string): Rule<boolean>
  /** The damage that would get past a creature's defences. */
  damageTaken?(world: World, creature: One, blow: Blow): number
  damageAbility?(who: string, outcome: Outcome & { kind: 'ability-damage' }, points: number): Rule
  /** For the condition `dead`. Left out, that is a condition like any other. */
  kill?(who: string, cause: string): Rule
  /** The numbers of a condition that stands for nothing else, so that they can be halved. */
  bonusesOf?(condition: ConditionId): readonly Modifier[] | undefined
}
