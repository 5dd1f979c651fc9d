import { z } from 'zod'
import { damageType } from '../core/world/damage-types'
import { alterations } from './alterations'
import { id, tagged } from '../core/basics/values'

/** The triggers that every rule set has. */
export const sharedTrigger = z.discriminatedUnion('type', [
  tagged('type', 'set-status', { who: id, status: z.enum(['retired', 'dead']) }),
  tagged('type', 'repeat-saves', { who: id }),
  tagged('type', 'spell-damage', {
    who: id,
    dice: z.object({ count: z.int(), sides: z.int(), bonus: z.int() }),
    damageType: damageType.optional(),
    nonlethal: z.boolean().optional(),
    ...alterations.shape,
  }),
])
export type SharedTrigger = z.infer<typeof sharedTrigger>

declare module '../core/world/vocabulary' {
  interface Triggers {
    shared: SharedTrigger
  }
}
