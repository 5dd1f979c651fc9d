/** What spells have made of a creature's weapons. */
import { termsOf, termsText } from '../core/basics/amount'
import { matchOf, type Tags } from '../core/basics/tags'
import type { Effect, World } from '../core/world/world'
import { effectsOn } from '../effects/effects'
import type { Attack } from '../notation/attacks'
import { weaponTag } from '../resolver/granted'

function changesTo(world: World, who: string, tags: Tags): NonNullable<Effect['weapons']> {
  const latest = new Map(
    effectsOn(world, who).flatMap(({ id, stacksAs, weapons = [] }) =>
      weapons.flatMap((one, place) =>
        matchOf(one.of, tags) ? [[`${stacksAs ?? id} ${place}`, one] as const] : [],
      ),
    ),
  )
  return [...latest.values()]
}

/** A weapon's tags, with its own name's and all that spells make it count as. */
export function enchantedTags(world: World, who: string, { name }: Attack, own: Tags): Tags {
  const tags = [...own, weaponTag(name)]
  return [...tags, ...changesTo(world, who, tags).flatMap(({ counts = [] }) => counts)]
}

/** By how many sizes spells have changed its dice. */
export function sizesGained(world: World, who: string, tags: Tags): number {
  return changesTo(world, who, tags).reduce((steps, { larger = 0 }) => steps + larger, 0)
}

/** A threat range that is printed as doubled is not doubled again. */
export function enchanted(world: World, who: string, attack: Attack, tags: Tags): Attack {
  const changes = changesTo(world, who, tags)
  if (changes.length === 0) return attack
  const extra = changes
    .flatMap((one) => (one.extra ? termsOf(one.extra) : []))
    .map(({ type, ...dice }) => ({ damage: termsText([dice]), damageType: type ?? null }))
  const keen = changes.some((one) => one.keen) && attack.threat >= 18 && !tags.includes('keen')
  return {
    ...attack,
    extra: [...attack.extra, ...extra],
    threat: keen ? 21 - 2 * (21 - attack.threat) : attack.threat,
  }
}
