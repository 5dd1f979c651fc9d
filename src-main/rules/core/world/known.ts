/**
 * What the players believe where the truth has changed in secret. It goes by key and knows no sheet, so a new
 * ledger has its secret share with nothing declared.
 */
import { memo } from '../basics/memo'
import type { Creature, Effect, World } from './world'

type Known = NonNullable<Creature['known']>
type Values = Record<string, unknown>

/** The GM's own bookkeeping, and what the table cannot miss. */
const NEVER_BELIEVED = ['sheet', 'known', 'kind', 'status', 'hidden', 'extra', 'roller', 'notes', 'imported']

const isValues = (value: unknown): value is Values => typeof value === 'object' && value !== null

/** A ledger that was never written is one at 0. */
export function alike(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (!isValues(one) || !isValues(other)) return [one, other].includes(undefined) && !one && !other
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]))
}

/** Unlike a ledger, a belief that something is 0 differs from no belief. */
export function sameKnown(one: Creature['known'], other: Creature['known']): boolean {
  const keys = (known: Creature['known']): string =>
    Object.keys({ ...known?.own, ...known?.sheet })
      .sort()
      .join()
  return keys(one) === keys(other) && alike(one ?? null, other ?? null)
}

const asBelieved = memo(({ known, ...truth }: Creature): Creature => ({
  ...truth,
  ...known?.own,
  sheet: { ...truth.sheet, ...known?.sheet },
}))

/** The creature as the players know it. */
export function asKnown(creature: Creature): Creature {
  return creature.known ? asBelieved(creature) : creature
}

/** Null where they are right about everything. An NPC's numbers are never theirs to know, so only its name counts. */
export function knownOf(truth: Creature, believed: Creature): Known | null {
  if (truth.hidden) return null
  const differing = (real: object, held: object, keys = Object.keys({ ...real, ...held })): Values =>
    Object.fromEntries(
      keys
        .filter((key) => !alike((real as Values)[key], (held as Values)[key]))
        .map((key) => [key, (held as Values)[key] ?? null]),
    )
  const own =
    truth.kind === 'pc' ? Object.keys(truth).filter((key) => !NEVER_BELIEVED.includes(key)) : ['name']
  const known = {
    own: differing(truth, believed, own),
    sheet: truth.kind === 'pc' ? differing(truth.sheet, believed.sheet) : {},
  }
  return Object.keys({ ...known.own, ...known.sheet }).length > 0 ? known : null
}

/** An open change moves what they believe by as much, so that recovery mends the public share first. */
function shifted(believed: unknown, from: unknown, to: unknown): unknown {
  if (alike(from, to)) return believed
  if (alike(believed, from)) return to
  if (typeof to === 'number' && believed !== null && from !== null)
    return Math.max(Math.min(0, to), Number(believed ?? 0) + to - Number(from ?? 0))
  if (!isValues(believed) || !isValues(from) || !isValues(to)) return to
  if (!Array.isArray(believed) || !Array.isArray(from) || !Array.isArray(to))
    return Object.fromEntries(Object.keys(to).map((key) => [key, shifted(believed[key], from[key], to[key])]))
  const less = (all: unknown[], some: unknown[]): unknown[] =>
    all.filter((item) => !some.some((other) => alike(item, other)))
  const gone = less(from, to)
  // What took the place of a secret item may be that item, changed.
  const come = less(gone, believed).length > 0 ? [] : less(to, from)
  return to.length === 0 ? to : [...less(believed, gone), ...come]
}

/** A change to a creature or its sheet, with what the players then believe. */
export function withKnown(
  was: Creature,
  own: Partial<Creature>,
  sheet: Values | null,
  secret = false,
): Creature {
  const now = { ...was, ...own, ...(sheet && { sheet: { ...was.sheet, ...sheet } }) }
  if ('known' in own || !(secret || was.known) || was.hidden) return now
  const before = asKnown(was)
  const follow = (held: object, from: object, set: object): Values =>
    Object.fromEntries(
      Object.entries(set).map(([key, to]) => [
        key,
        shifted((held as Values)[key], (from as Values)[key], to),
      ]),
    )
  const believed = secret
    ? before
    : {
        ...before,
        ...follow(before, was, own),
        sheet: { ...before.sheet, ...follow(before.sheet, was.sheet, sheet ?? {}) },
      }
  // Hiding somebody reveals nothing.
  const known = knownOf({ ...now, hidden: false }, believed)
  return known || was.known ? { ...now, known } : now
}

/** The players go on counting on an effect of theirs that changes or ends in secret, unless it would go on striking. */
export function canBeBelieved({ creatures }: World, { audience, begins, tick, targets }: Effect): boolean {
  if (audience === 'gm' || begins || tick) return false
  return creatures.some(({ id, kind, hidden }) => kind === 'pc' && !hidden && targets.includes(id))
}

/** `set` is null for an effect that ends. */
export function knownEffectsAfter(
  world: World,
  id: string,
  set: Partial<Effect> | null,
  secret = false,
): Pick<World, 'knownEffects'> {
  const { [id]: believed, ...others } = world.knownEffects ?? {}
  if (!secret || set?.audience) return believed === undefined ? {} : { knownEffects: others }
  const was = world.effects.find((one) => one.id === id)
  return believed === undefined && was && canBeBelieved(world, was)
    ? { knownEffects: { ...others, [id]: was } }
    : {}
}
