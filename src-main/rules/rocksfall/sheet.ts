import { z } from 'zod'
import type { Rule } from '../core/engine/rule'
import { moment, type Creature } from '../core/world/world'
import * as creatures from '../creatures/creatures'
import { blank, sheet as pathfinderSheet, words } from '../pathfinder/sheet/sheet'
import { spell } from './casting/spell'

/** Source that was taken together and dissipates together. */
const dose = z.object({ amount: z.int(), raw: z.boolean(), fades: moment })
export type Dose = z.infer<typeof dose>

const potion = z.object({
  spell: z.string(),
  casterLevel: z.int(),
  metamagic: z.array(z.string()),
  choice: z.string().optional(),
})
export type Potion = z.infer<typeof potion>

export const sheet = pathfinderSheet.extend({
  bmb: blank,
  armorFailure: blank,
  shieldFailure: blank,
  /** Blank when nobody is counting, as for most NPCs. */
  fos: blank,
  roots: blank,
  potions: z.array(potion.extend({ count: z.int() })).default([]),
  mysticDiscount: blank,
  metamagic: words,
  /** Oldest first. */
  pool: z.array(dose).default([]),
  strain: z.int().default(0),
  /** The last intake: when, and which of that round's actions it used. */
  intake: z
    .object({ at: z.int(), move: z.boolean(), standard: z.boolean(), root: z.boolean() })
    .nullable()
    .default(null),
  recentWounds: z.array(z.object({ at: z.int(), amount: z.int() })).default([]),
  /** The clock when deadly wounds were last treated. */
  woundsTreated: blank,
  spells: z.array(spell).default([]),
})
export type Sheet = z.infer<typeof sheet>
export type Character = Creature<Sheet>

export const character: (ref: string) => Rule<Character> = creatures.creature
export const changeSheet: (who: string, set: Partial<Sheet>) => Rule = creatures.changeSheet
