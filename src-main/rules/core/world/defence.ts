import { z } from 'zod'
import { tags } from '../basics/tags'

/**
 * `chance` is the percentage of the time that something does nothing. `unapplied` is only named, for the GM to apply.
 * `ignores` is for the bearer's own attacks, and `suppresses` holds off conditions that it has already.
 */
export const defenceKind = z.enum([
  'immune',
  'resist',
  'dr',
  'half',
  'vulnerable',
  'evasion',
  'improved-evasion',
  'chance',
  'turning',
  'images',
  'sanctuary',
  'ignores',
  'suppresses',
  'unapplied',
])

/** One way in which a creature meets what comes at it, from its type, its sheet or an effect. */
export const defence = z.object({
  kind: defenceKind,
  /** Any one of these calls it into play, and any one of `unless` gets past it. */
  against: tags,
  unless: tags.optional(),
  amount: z.int().optional(),
  /** In place of the tag that it met. */
  label: z.string().optional(),
})
export type Defence = z.infer<typeof defence>
