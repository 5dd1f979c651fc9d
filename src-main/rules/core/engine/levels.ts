import type { SheetValues } from '../basics/values'
import type { Creature, World } from '../world/world'
import type { Option } from './requests'

export interface LevelChoices {
  class?: string
  ability?: string
  gains: Record<string, number>
}

export interface NextLevel {
  /** The sheet's numbers that change with it, at their new values. Those that the rules work out follow by themselves. */
  values: SheetValues
  /** The numbers whose rise the rules do not give. */
  asks: { key: string; label: string }[]
  /** Those that the level can be taken in, for a sheet that gives each class with its level. */
  classes: string[]
  /** Empty at a level that raises none. */
  abilities: Option[]
  /** How its hit points are found: "d10 + 2". */
  hitDie: string
  /** What is left to the player. */
  notes: string[]
}

export interface Levels<Sheet> {
  /** The XP at which a level begins. Null past the end of the track, and in a campaign that does without XP. */
  xpAt(world: World, level: number): number | null
  next(world: World, creature: Creature<Sheet>, choices: LevelChoices): NextLevel
}
