import { z } from 'zod'
import { SIZE_NAMES } from '../../core/engine/game'
import type { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/world/world'
import * as creatures from '../../creatures/creatures'

export const ability = z.enum(['str', 'dex', 'con', 'int', 'wis', 'cha'])
export type Ability = z.infer<typeof ability>

export const save = z.enum(['fort', 'ref', 'will'])
export type Save = z.infer<typeof save>

export const SIZES: string[] = [...SIZE_NAMES]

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
  alignment: words,
  size: words,
  speed: words,
  reach: words,
  senses: words,
  aura: words,
  /** Also what qualifies a defence that is kept as a number: "SR 18 (vs. fire spells)". */
  defensive: words,
  /** Those that are no vulnerability: "light blindness". */
  weaknesses: words,
  saveBonuses: words,
  /** The printed totals for single maneuvers: "+12 grapple"; "24 vs. trip" or "can't be tripped". */
  cmbManeuvers: words,
  cmdManeuvers: words,
  feats: words,
  skills: words,
  specialAttacks: words,
  specialQualities: words,
  /** One on each line. */
  specialAbilities: words,
  /** The GM's own reading of some, in the short notation: "Shriek: 60 ft., Will DC 14, shaken for 1 round". */
  mendedAbilities: words,
  /** The GM's own, one on each line. */
  ownFeatures: words,
  /** A line for each header, "Spell-Like Abilities (CL 5th; concentration +7)", and for each "3/day—…" under it. */
  spellLikeAbilities: words,
  /** In the same way: "Wizard Spells Prepared (CL 5th)", then "3rd—fireball (DC 16)". */
  spellList: words,
  /** What a character has earned. What a monster is worth follows from its CR. */
  xp: blank,
  /** Those of its attacks' switches that are on. */
  switches: z.array(z.string()).optional(),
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
