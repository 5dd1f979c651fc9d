/** How completely a spell is countered, and what that leaves of it. */
import { z } from 'zod'
import { phrase } from '../../core/journal/phrase'
import { now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import type { Creature } from '../../core/world/world'
import { creatures, findCreatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import type { Landing } from './landing-record'
import { pickCreatures } from './pick-creatures'

export const EXTENTS = {
  cancelled: 'Cancelled entirely',
  spares: 'Some of its targets are spared',
  displaced: 'Turned aside, to strike elsewhere',
  reduced: 'Weakened, as if its targets had saved',
}
export const extent = z.enum(['cancelled', 'spares', 'displaced', 'reduced'])
export type Extent = z.infer<typeof extent>

export interface Countered {
  extent: Extent
  /** Those of its targets whom the counterspell covers. */
  covered: string[]
  /** Whom a spell that is turned aside strikes instead. */
  struck: string[]
}

function* named(refs: string[]): Rule<string[]> {
  return (yield* creatures(refs)).map(({ id }) => id)
}

/** Asks the GM for whatever the command has left open. */
export function* settleExtent(
  counterer: Creature,
  how: Extent,
  targets: string[],
  given: { protects?: string[]; strikes?: string[] },
): Rule<Countered> {
  const world = yield* now()
  const aimedAt = targets.flatMap((id) => findCreatures(world, id))
  const whole = { extent: how, covered: targets, struck: [] }
  if (how === 'cancelled') return whole
  if (how === 'displaced') {
    const { strikes } = given
    const asked = pickCreatures('struck instead', 'Whom does it strike instead, if anyone?')
    return { ...whole, struck: yield* strikes ? named(strikes) : asked }
  }
  if (given.protects) {
    const protects = yield* named(given.protects)
    return { ...whole, covered: targets.filter((id) => protects.includes(id)) }
  }
  if (aimedAt.length < 2) return whole
  const likely = aimedAt.filter(({ id, kind }) =>
    how === 'spares' && targets.includes(counterer.id) ? id === counterer.id : kind === counterer.kind,
  )
  const covered = yield* pickCreatures('protected', 'Whom does the counterspell protect?', aimedAt, likely)
  return { ...whole, covered }
}

export function* tellExtent({ extent, covered, struck }: Countered): Rule {
  const some = yield* creatures(extent === 'displaced' ? struck : covered)
  const lead = { spares: 'Spared', reduced: 'Protected', displaced: 'It strikes instead', cancelled: '' }[
    extent
  ]
  if (lead && some.length > 0) yield* say(phrase`${lead}: ${namesOf(some)}`, { ruling: 'counterspell' })
}

/** A spell that allows no save is halved for whoever counts as having made one. */
function weakened(spell: Landing, covered: string[]): Landing {
  const { cast } = spell
  if (!cast) return { ...spell, note: [spell.note, `${EXTENTS.reduced}.`].filter(Boolean).join(' ') }
  const entry = cast.spell.save ? cast.spell : { ...cast.spell, onSave: 'half' as const }
  return { ...spell, cast: { ...cast, spell: entry, shielded: covered } }
}

/** Null when nothing is left of it. */
export function lessened(spell: Landing, { extent, covered, struck }: Countered): Landing | null {
  if (extent === 'cancelled') return null
  if (extent === 'reduced') return weakened(spell, covered)
  const targets = extent === 'displaced' ? struck : spell.targets.filter((id) => !covered.includes(id))
  const untouched = extent === 'spares' && covered.length === 0
  return targets.length > 0 || untouched ? { ...spell, targets } : null
}
