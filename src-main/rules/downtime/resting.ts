import { phrase } from '../core/journal/phrase'
import { now, refuse, type Rule } from '../core/engine/rule'
import { say } from '../core/engine/narrate'
import { targets } from '../core/basics/values'
import { creatures, party } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { endAtRest } from '../effects/endings'

/** Who takes a rest: the party, less those who sit it out, and with the NPCs who join it. */
export const company = { sitOut: targets.default([]), joinedBy: targets.default([]) }

/** The ids of those who rest. The journal names those who do not. */
export function* gatherToRest({ sitOut, joinedBy }: Record<keyof typeof company, string[]>): Rule<string[]> {
  const awake = yield* creatures(sitOut)
  const everyone = new Set([...party(yield* now()), ...(yield* creatures(joinedBy))])
  const resting = [...everyone].filter((one) => !awake.includes(one))
  if (resting.length === 0) yield* refuse('nobody', 'Nobody is resting. Pass time instead.')
  if (awake.length > 0) yield* say(phrase`Not resting: ${namesOf(awake)}`)
  yield* endAtRest(awake.map(({ id }) => id))
  return resting.map(({ id }) => id)
}
