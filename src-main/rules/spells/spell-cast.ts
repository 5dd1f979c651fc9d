import { z } from 'zod'
import { id, part } from '../core/basics/values'
import { alterations } from '../resolver/alterations'
import { spellEntry } from './spell-entry'

/** A spell that works, with all that decides its numbers. A delay stores it, so it is part of the file format. */
export const spellCast = alterations.extend({
  spell: spellEntry,
  /** The caster. */
  who: id,
  /** One that is named twice draws two shares of the missiles. */
  targets: z.array(id),
  scale: z.object({ level: z.int(), power: z.int() }),
  /** The save's, unless the spell has its own. */
  dc: z.array(part),
  choice: z.string().optional(),
  /** In place of the spell's own duration. Null lasts until it is ended. */
  seconds: z.int().nullable().optional(),
  /** Every length of time is multiplied by this. */
  stretch: z.number().optional(),
  /** Whether the targets give up their rolls. Left out, the spell's entry decides. */
  willing: z.boolean().optional(),
  /** These count as having made every save, and roll none. */
  shielded: z.array(id).optional(),
  /** For its effects, in place of the spell's name. */
  label: z.string().optional(),
  note: z.string().optional(),
})
export type SpellCast = z.infer<typeof spellCast>
