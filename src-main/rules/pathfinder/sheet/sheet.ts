import { z } from 'zod'
import type { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/world/world'
import * as creatures from '../../creatures/creatures'

export const ability = z.enum(['str', 'dex', 'con', 'int', 'wis', 'cha'])
export type Ability = z.infer<typeof ability>

export const save = z.enum(['fort', 'ref', 'will'])
export type Save = z.infer<typeof save>

export const blank = z.int().nullable().default(null)
export const words = z.string().default('')
const byAbility = z.partialRecord(ability, z.int()).default({})

/** Numbers are totals with gear, and text is in a stat block's notation. Effects move them from there. */
export const sheet = z.object({
  class: words,
  str: blank,
  dex: blank,
  con: blank,
  int: blank,
  wis: blank,
  cha: blank,
  /** Kept apart from the scores, so that importing the roster again cures nobody. */
  damage: byAbility,
  drain: byAbility,
  ageing: byAbility,
  age: blank,
  /** Years that magic has added. */
  aged: z.int().default(0),
  ac: blank,
  touchAc: blank,
  flatFootedAc: blank,
  acParts: words,
  armor: words,
  shield: words,
  fort: blank,
  ref: blank,
  will: blank,
  melee: words,
  ranged: words,
  bab: blank,
  cmb: blank,
  cmd: blank,
  perception: blank,
  dr: words,
  resist: words,
  immune: words,
  vulnerable: words,
  sr: blank,
  regeneration: words,
  fastHealing: blank,
  cr: words,
  creatureType: words,
  hitDice: words,
  /** As it was pasted. */
  statBlock: words,
  nonlethal: z.int().default(0),
  /** The clock at which it next heals. */
  nonlethalHeals: z.int().default(0),
})
export type Sheet = z.infer<typeof sheet>
export type Character = Creature<Sheet>

export const character: (ref: string) => Rule<Character> = creatures.creature
export const changeSheet: (who: string, set: Partial<Sheet>) => Rule = creatures.changeSheet

export function levelOf({ level }: Character): number {
  return level ?? 1
}
