import { z } from 'zod'
import { id, tagged } from '../core/basics/values'
import { delivery, type Delivery } from './delivery'

/** The triggers that every rule set has. */
export const sharedTrigger = z.discriminatedUnion('type', [
  tagged('type', 'set-status', { who: id, status: z.enum(['retired', 'dead']) }),
  tagged('type', 'repeat-saves', { who: id }),
  /** `cure` is how many saves running end its effect, and `passed` how many have been made. `tries` are left. With `escape` a check stands in for the save. */
  tagged('type', 'recur', {
    delivery,
    cure: z.int().optional(),
    passed: z.int().optional(),
    tries: z.int().optional(),
    escape: z.enum(['strength', 'maneuver']).optional(),
  }),
])
export type SharedTrigger = z.infer<typeof sharedTrigger>
export type Recur = Extract<SharedTrigger, { type: 'recur' }>

declare module '../core/world/vocabulary' {
  interface Triggers {
    shared: SharedTrigger
  }
  interface Reports {
    shared: { kind: 'recurred'; who: string; from: Delivery['kind'] }
  }
}
