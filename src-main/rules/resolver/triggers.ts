import { z } from 'zod'
import { id, tagged } from '../core/basics/values'
import { delivery, type Delivery } from './delivery'

/** The triggers that every rule set has. */
export const sharedTrigger = z.discriminatedUnion('type', [
  tagged('type', 'set-status', { who: id, status: z.enum(['retired', 'dead']) }),
  tagged('type', 'repeat-saves', { who: id }),
  /** `cure` is how many saves running end its effect, and `passed` how many have been made. */
  tagged('type', 'recur', { delivery, cure: z.int().optional(), passed: z.int().optional() }),
])
export type SharedTrigger = z.infer<typeof sharedTrigger>

declare module '../core/world/vocabulary' {
  interface Triggers {
    shared: SharedTrigger
  }
  interface Reports {
    shared: { kind: 'recurred'; who: string; from: Delivery['kind'] }
  }
}
