/** How bonuses and penalties combine, for every number of both rule sets. */
import { matchOf, type Tags } from '../core/basics/tags'
import type { Part } from '../core/basics/values'
import type { BonusType } from '../core/world/bonus-types'
import type { Stat } from '../core/world/vocabulary'
import type { Modifier, World } from '../core/world/world'
import { allEffectsOn } from './effects'

/** A modifier, with where it comes from. Of those that share a `stacksAs` only the strongest counts. */
export interface Bonus extends Modifier, Part {
  stacksAs: string | null
}

const ALWAYS_ADD: readonly (BonusType | undefined)[] = [undefined, 'dodge', 'circumstance']

export function bearsOn(modifier: Modifier, stats: readonly Stat[], against: Tags): boolean {
  return (
    stats.includes(modifier.stat) && (!modifier.against || matchOf(modifier.against, against) !== undefined)
  )
}

/** What active effects bring to any of these stats, before stacking. */
export function effectBonuses(
  world: World,
  who: string,
  stats: readonly Stat[],
  against: Tags = [],
): Bonus[] {
  const bonuses: Bonus[] = []
  for (const { label, modifiers, begins, stacksAs, audience } of allEffectsOn(world, who)) {
    for (const modifier of modifiers) {
      if (!begins && bearsOn(modifier, stats, against))
        bonuses.push({ ...modifier, label, stacksAs, ...(audience === 'gm' && { secret: true }) })
    }
  }
  return bonuses
}

function strongest(bonuses: Bonus[], groupOf: (bonus: Bonus) => string | null): Bonus[] {
  const best = new Map<string | Bonus, Bonus>()
  for (const bonus of bonuses) {
    const group = groupOf(bonus) ?? bonus
    if (Math.abs(bonus.amount) > Math.abs(best.get(group)?.amount ?? 0)) best.set(group, bonus)
  }
  return [...best.values()]
}

/**
 * The bonuses that count, each with the amount that it adds. `held` is what the sheet's own number already has
 * of each type: mage armor adds 1 to someone in +3 armour.
 */
export function stack(bonuses: Bonus[], held: Partial<Record<BonusType, number>> = {}): Bonus[] {
  if (bonuses.length === 0) return bonuses
  const competing = ({ amount, type }: Bonus): BonusType | null =>
    amount > 0 && type && !ALWAYS_ADD.includes(type) ? type : null
  const distinct = strongest(
    bonuses,
    ({ stacksAs, stat, type, amount }) => stacksAs && `${stacksAs} ${stat} ${type} ${amount > 0}`,
  )
  return strongest(distinct, competing).flatMap((bonus) => {
    const type = competing(bonus)
    const already = Math.max(0, (type && held[type]) ?? 0)
    return type && bonus.amount <= already ? [] : { ...bonus, amount: bonus.amount - already }
  })
}

export function partsOf(bonuses: readonly Bonus[]): Part[] {
  return bonuses.map(({ label, amount, secret }) => ({ label, amount, ...(secret && { secret }) }))
}

/** What active effects add to these stats, each under its effect's name. */
export function modifiersTo(world: World, who: string, ...stats: Stat[]): Part[] {
  return partsOf(stack(effectBonuses(world, who, stats)))
}
