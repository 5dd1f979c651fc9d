/** A spell that has been paid for, as data. A dormant spell and a caster's last cast store it. */
import { z } from 'zod'
import { id } from '../../core/basics/values'
import { effect, moment } from '../../core/world/world'
import { spellCast } from '../../spells/spell-cast'

export const hold = z.enum(['none', 'sustained', 'concentration'])
export type Hold = z.infer<typeof hold>

export const landing = z.object({
  who: id,
  name: z.string(),
  power: z.int(),
  hold,
  /** In seconds. */
  lasts: z.int().nullable(),
  targets: z.array(id),
  /** What wakes it; empty for a spell that acts at once. */
  trigger: z.string(),
  endsWhen: z.string(),
  note: z.string(),
  /** Its outcomes, if it is one of the GM's own spells. */
  cast: spellCast.optional(),
})
export type Landing = z.infer<typeof landing>

/** What a spell did, so that a counterspell that is called late can take it back. */
export const lastCast = landing.extend({
  /** Its caster's next turn. */
  answerBy: moment,
  /** Rises with each cast in the campaign. */
  order: z.int(),
  secret: z.boolean(),
  begun: z.array(id),
  wounds: z.record(z.string(), z.int()),
  /** The Life that it took, and the ids of the Wounds that it gave. */
  life: z.record(z.string(), z.int()).optional(),
  inflicted: z.array(id).optional(),
  /** As they were before its damage broke them or wore them down. */
  broken: z.array(effect),
})
export type LastCast = z.infer<typeof lastCast>

/** A spell that a counterspell has stopped, for as long as another could have answered it. */
export const cancelledCast = z.object({
  name: z.string(),
  power: z.int(),
  landed: z.boolean(),
  answerBy: moment,
})
