/** A spell that fills a place: one effect, whose members meet the spell at the start of each of their turns. */
import type { Rule } from '../core/engine/steps'
import { beginEffect } from '../effects/effects'
import { spanOf } from '../resolver/amounts'
import type { Delivered } from '../resolver/deliver'
import type { Delivery } from '../resolver/delivery'
import { planOf, recurring } from '../resolver/lasting'

export function* raiseZone(delivery: Delivery): Rule<Delivered> {
  const resolving = { delivery, amounts: new Map(), spans: new Map() }
  const { seconds: _, ...eachTurn } = delivery
  const zone = yield* beginEffect({
    ...planOf(delivery, yield* spanOf(resolving)),
    kind: 'zone',
    targets: [...new Set(delivery.targets)],
    tick: recurring({ ...eachTurn, targets: [], lasts: '1 round' }),
  })
  return { ...resolving, results: [], effects: [zone] }
}
