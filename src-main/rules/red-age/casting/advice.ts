/** The one change that would do most to make a casting safer. */
import { NEGLIGIBLE } from '../../odds/enumerate'
import type { Context } from '../../core/engine/rule'
import { percent } from '../../core/basics/words'
import { manaCost } from '../character/mana'
import { isOvercast, type Limits, type Participant } from './overcasting'
import type { Casting } from './plan'
import { priceOdds } from './price-odds'

const WORST_FIRST = ['terminal', 'brutal or worse', 'serious or worse', 'the chance of a price']

interface Change {
  words: string
  limits?: Partial<Limits>
  advantage?: number
}

/** The chance of each of `WORST_FIRST`. */
function risks(start: Context, limits: Limits, leader: Participant): number[] {
  if (!isOvercast(limits)) return WORST_FIRST.map(() => 0)
  const { terminal, brutal, serious, none } = priceOdds(start, limits, leader).odds
  return [terminal, terminal + brutal, terminal + brutal + serious, 1 - none]
}

/** Those that leave the spell as it is. */
function changesFor({ limits, aids, options }: Casting): Change[] {
  const { instruments, focusShort, manaShort } = limits
  return [
    { words: 'One more Instrument', limits: { instruments: instruments + 1 } },
    focusShort > 0 && { words: `${focusShort} more Focus`, limits: { focusShort: 0 } },
    manaShort > 0 && {
      words: `${manaShort} more Mana from a helper`,
      limits: { manaShort: 0, instruments: instruments + Number(aids.length === 0) },
    },
    aids.length > 0 &&
      options.brunt === 'shared' && { words: 'Pushing the brunt onto the helpers', advantage: 1 },
  ].filter((change) => change !== false)
}

function againstOvercast(start: Context, casting: Casting): string | undefined {
  const { limits, leader } = casting
  const present = risks(start, limits, leader)
  const tried = changesFor(casting).map(({ words, advantage = 0, ...change }) => ({
    words,
    risks: risks(
      start,
      { ...limits, ...change.limits },
      { ...leader, advantage: leader.advantage + advantage },
    ),
  }))
  for (const [grade, label] of WORST_FIRST.entries()) {
    const from = present[grade] ?? 0
    const [best] = tried.toSorted((a, b) => (a.risks[grade] ?? 0) - (b.risks[grade] ?? 0))
    const to = best?.risks[grade] ?? from
    if (!best || to > from - NEGLIGIBLE) continue
    return best.risks.every((chance) => chance === 0)
      ? `${best.words} avoids overcasting.`
      : `${best.words} cuts ${label} from ${percent(from)} to ${percent(to)}.`
  }
  return undefined
}

function againstOverdraw(
  { world }: Context,
  { limits: { power }, overdrawn, cost }: Casting,
): string | undefined {
  if (overdrawn === 0 || power === 0) return undefined
  const lower = Array.from({ length: power - 1 }, (_, below) => power - 1 - below).find(
    (one) => manaCost(world, one) <= cost - overdrawn,
  )
  return `${overdrawn} more Mana from a helper${lower ? `, or Power ${lower},` : ''} avoids overdrawing.`
}

export function advise(start: Context, casting: Casting): string | undefined {
  return (
    (isOvercast(casting.limits) ? againstOvercast(start, casting) : undefined) ??
    againstOverdraw(start, casting)
  )
}
