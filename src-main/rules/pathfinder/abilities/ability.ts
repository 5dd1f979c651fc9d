/** A creature's special ability as data. One that has nothing to play is words only. */
import { z } from 'zod'
import { delivery } from '../../resolver/delivery'

/** What the resolver is given, but for who uses it and on whom. */
export const abilityDelivery = delivery.omit({ kind: true, name: true, who: true, targets: true })
export type AbilityDelivery = z.infer<typeof abilityDelivery>

export const specialAbility = z.object({
  name: z.string(),
  /** As the stat block prints it. */
  text: z.string(),
  /**
   * `hit` goes with the attacks that name it, and `hold` with each grapple check that its owner wins. `passive` is
   * no act of its own: the rule that it bears on looks for it.
   */
  when: z.enum(['hit', 'hold', 'action', 'aura', 'gaze', 'constant', 'passive']),
  /** For `hit`: the attacks that bring it though their line does not say so, such as "bite". */
  with: z.array(z.string()).optional(),
  /** A day. */
  uses: z.int().min(1).optional(),
  /** The time until it can be used again: "1d4 rounds". */
  recharge: z.string().optional(),
  delivery: abilityDelivery.optional(),
  /** The part that is not played. It is named whenever the rest is. */
  byHand: z.string().optional(),
})
export type SpecialAbility = z.infer<typeof specialAbility>
