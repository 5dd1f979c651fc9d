import { memo } from '../basics/memo'
import { asKnown } from '../world/known'
import type { Creature, Effect, Fight, World } from '../world/world'
import { inSight, isKnown } from './audience'

/** The same list if nothing in it changes, so that what is cached by its identity still serves. */
function rewritten<Item>(items: Item[], rewrite: (item: Item) => Item | null): Item[] {
  const all = items.map(rewrite)
  return all.every((item, index) => item === items[index]) ? items : all.filter((item) => item !== null)
}

function believedEffects({ effects, knownEffects = {} }: World): Effect[] {
  if (Object.keys(knownEffects).length === 0) return effects
  const all = new Map<string, Effect | null>(effects.map((one) => [one.id, one]))
  for (const [id, believed] of Object.entries(knownEffects)) all.set(id, believed)
  return [...all.values()].filter((one) => one !== null)
}

/** A note on nobody, such as a reminder, moves no number. */
function isInert({ kind, targets, tick }: Effect): boolean {
  return kind === 'note' && targets.length === 0 && !tick
}

/**
 * The world that the players' account of an action is worked out in: the party as they know it, among NPCs as
 * they really are, hidden or not. It is the world itself when no secret bears on the party.
 */
export function believedWorld(world: World): World {
  const isNpc = (who: string): boolean => world.creatures.some(({ id, kind }) => id === who && kind === 'npc')
  const amongNpcs = ({ targets, source }: Effect): boolean =>
    targets.length > 0 && targets.every(isNpc) && (!source || isNpc(source))
  const creatures = rewritten(world.creatures, asKnown)
  const effects = rewritten(believedEffects(world), (one) =>
    one.audience === 'all' || isInert(one) || amongNpcs(one) ? one : null,
  )
  const followUps = rewritten(world.followUps, (one) => (one.audience === 'all' ? one : null))
  const same = creatures === world.creatures && effects === world.effects && followUps === world.followUps
  return same ? world : { ...world, creatures, effects, followUps, knownEffects: {} }
}

/**
 * The world without what is secret: hidden creatures, private effects, prepared fights and the secret share of
 * every number. Whatever the players are shown is built from it, by the GM's own code.
 */
export const playersWorld = memo((world: World): World => withoutSecrets(believedWorld(world)))

function withoutSecrets(world: World): World {
  const withoutNotes = (one: Creature): Creature => (one.notes ? { ...one, notes: '' } : one)
  const creatures = rewritten(world.creatures, (one) => (inSight(world, one) ? withoutNotes(one) : null))
  const ids = new Set(creatures.map(({ id }) => id))
  const seen = (id: string | null): boolean => id === null || ids.has(id)
  function effectOf(effect: Effect): Effect | null {
    if (!isKnown(world, effect)) return null
    if (effect.targets.every(seen) && seen(effect.source)) return effect
    const targets = effect.targets.filter(seen)
    if (targets.length === 0 && effect.targets.length > 0) return null
    return { ...effect, targets, source: seen(effect.source) ? effect.source : null }
  }
  function fightOf(fight: Fight): Fight | null {
    if (fight.status === 'prepared') return null
    if (isKnown(world, fight)) return fight
    // The slots stay as markers, since effects end on them.
    const slots = fight.slots.map((slot) => (seen(slot.creature) ? slot : { ...slot, creature: null }))
    return { ...fight, name: 'Fight', slots, departed: fight.departed?.filter(seen) }
  }
  return {
    ...world,
    creatures,
    effects: rewritten(world.effects, effectOf),
    fights: rewritten(world.fights, fightOf),
    followUps: rewritten(world.followUps, (one) => (seen(one.who) ? one : null)),
  }
}
