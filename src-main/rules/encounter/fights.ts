import { orElse, type Phrase } from '../core/journal/phrase'
import { emit, now, refuse, secretly, type Rule } from '../core/engine/rule'
import { keepTaken, takenBefore } from '../core/engine/taken'
import { id } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import type { Creature, Fight, Slot, World } from '../core/world/world'
import { runningFight } from '../time/moment'
import { runDue } from '../effects/timers'

export const UNNAMED_FIGHT = 'Fight'

/** The fight that an action came to without its id. It stays that one for as long as there is such a fight. */
export function* takeFight(present: Fight | undefined, called = ''): Rule<Fight | undefined> {
  const key = `fight ${called}`.trim()
  const meant = yield* takenBefore(key, id)
  const found = (yield* now()).fights.find(({ id }) => id === meant) ?? present
  if (found) yield* keepTaken(key, found.id)
  return found
}

/** By id or name; with neither, the running fight, or else the one made last. */
export function* fight(ref?: string): Rule<Fight> {
  const world = yield* now()
  const found =
    world.fights.find(({ id }) => id === ref) ??
    (yield* takeFight(
      ref
        ? world.fights.find(({ name }) => sameName(name, ref))
        : (runningFight(world) ?? world.fights.at(-1)),
      ref,
    ))
  return (
    found ?? (yield* refuse('no-fight', ref ? `There is no fight called "${ref}".` : 'There is no fight.'))
  )
}

export function* running(): Rule<Fight> {
  return runningFight(yield* now()) ?? (yield* refuse('no-fight', 'No fight is running.'))
}

export function* slotOf(within: Fight, { id, name }: { id: string; name: string }): Rule<Slot> {
  return (
    within.slots.find(({ creature }) => creature === id) ??
    (yield* refuse('not-in-fight', `${name} is not in ${within.name}.`))
  )
}

export function* changeFight(id: string, set: Partial<Omit<Fight, 'id'>>): Rule {
  yield* emit({ type: 'fight-changed', id, set })
}

export function* changeSlot(fightId: string, id: string, set: Partial<Omit<Slot, 'id'>>): Rule {
  yield* emit({ type: 'slot-changed', fight: fightId, id, set })
}

export function* removeSlots(fightId: string, slots: readonly Slot[]): Rule {
  if (slots.length > 0) yield* emit({ type: 'slots-removed', fight: fightId, ids: slots.map(({ id }) => id) })
}

/** The players hear a fight's name only if nobody lies hidden in it. */
export function fightName(within: Fight, otherwise = 'the fight'): Phrase {
  return orElse(within, otherwise)
}

export function* pauseFight({ id }: Fight): Rule {
  yield* changeFight(id, { status: 'paused' })
  yield* runDue()
}

/** What the GM prepares is not for the players' eyes yet. */
export function* secretIfPrepared(within: Fight, rule: Rule): Rule {
  yield* within.status === 'prepared' ? secretly(rule) : rule
}

/** Everyone who is in it, or who has died or left since it began. */
export function participants(world: World, { slots, departed = [] }: Fight): Creature[] {
  const ids = new Set([...slots.map(({ creature }) => creature), ...departed])
  return world.creatures.filter(({ id }) => ids.has(id))
}
