import { LIMITS } from '../core/basics/limits'
import { context, emit, nextId, refuse, type Rule } from '../core/engine/rule'
import { sum, type Part } from '../core/basics/values'
import type { Creature, Fight, Slot } from '../core/world/world'
import { roll } from '../dice/roll'
import { creature } from '../creatures/creatures'
import { changeFight, changeSlot, fight, removeSlots } from './fights'
import { placeBySide, rollForSide } from './sides'

/** With only twenty faces a crowd could tie for ever; after this many the newcomer goes second. */
const MOST_ROLL_OFFS = 5

type Seat = Omit<Slot, 'id'>

/**
 * Gives a creature a new slot ahead of `before`, or last. Its old slot stays as an empty marker for the
 * effects that end there.
 */
export function* seat(fightId: string, placed: Seat, before: string | null): Rule<Slot> {
  const { name, slots, slotsMade, turn, status } = yield* fight(fightId)
  const slot = { ...placed, id: yield* nextId(`${fightId}.`, slotsMade) }
  const old = slots.find(({ creature }) => creature === placed.creature)
  if (!old && slots.filter(({ creature }) => creature).length >= LIMITS.combatants)
    yield* refuse('too-many', `A fight holds at most ${LIMITS.combatants} creatures, and ${name} is full.`)
  yield* emit({ type: 'slot-added', fight: fightId, slot, before })
  if (old && status === 'prepared') yield* removeSlots(fightId, [old])
  else if (old) yield* changeSlot(fightId, old.id, { creature: null, waiting: null })
  if (old && old.id === turn) yield* changeFight(fightId, { turn: slot.id })
  return slot
}

function* rollOff(who: string): Rule<number> {
  const { world, rules } = yield* context()
  const die = rules.d20(world, who)
  return (yield* roll({ who, purpose: 'roll-off', label: 'Roll-off for a tie', ...die, ruling: 'ties' }))
    .total
}

/** The first slot that the newcomer goes ahead of. */
function* firstBeaten(
  within: Fight,
  subject: Creature,
  placed: Seat,
): Rule<{ before: string | null; rollOff: number | null }> {
  const { world, rules } = yield* context()
  if (rules.sideInitiative?.(world) && placed.initiative !== null)
    return { before: placeBySide(world, within, subject, placed.initiative), rollOff: null }
  let own: number | null = null
  let above: Slot | undefined
  for (const other of within.slots) {
    if (!other.creature || other.creature === subject.id || placed.initiative === null) continue
    // A tie is settled with a group's first, and never splits it.
    if (other.group && other.group === above?.group && other.initiative === above.initiative) continue
    above = other
    let lead =
      other.initiative === null ? 1 : placed.initiative - other.initiative || placed.modifier - other.modifier
    if (lead === 0 && (subject.kind === 'pc' || (yield* creature(other.creature)).kind === 'pc')) {
      const theirs = other.rollOff ?? (yield* rollOff(other.creature))
      if (other.rollOff === null) yield* changeSlot(within.id, other.id, { rollOff: theirs })
      for (let tries = 0; tries < MOST_ROLL_OFFS && (own === null || own === theirs); tries++)
        own = yield* rollOff(subject.id)
      lead = (own ?? 0) - theirs
    }
    if (lead > 0) return { before: other.id, rollOff: own }
  }
  return { before: null, rollOff: own }
}

function* rollInitiative(within: Fight, subject: Creature, parts: Part[]): Rule<number> {
  const { world, rules } = yield* context()
  const sideDie = rules.sideInitiative?.(world)
  if (sideDie) return yield* rollForSide(within, subject, sideDie, parts)
  const die = rules.d20(world, subject.id)
  return (yield* roll({ who: subject.id, purpose: 'initiative', label: 'Initiative', parts, ...die })).total
}

/** The last of a group to have its initiative, for a member who is to take the same. */
function lastOfGroup({ slots }: Fight, group: string, typed: number | 'roll' | null): Slot | undefined {
  return slots.findLast(
    (slot) =>
      slot.creature &&
      slot.group === group &&
      slot.initiative !== null &&
      (typed === 'roll' || typed === slot.initiative),
  )
}

/**
 * Puts a creature where its initiative belongs. Null leaves it unrolled at the bottom. Someone already in the
 * fight keeps whether they have had this round's turn; a newcomer above the present turn starts next round.
 */
export function* place(fightId: string, who: string, typed: number | 'roll' | null, joins?: string): Rule {
  const subject = yield* creature(who)
  const { world, rules } = yield* context()
  const parts = rules.total(world, subject, 'initiative') ?? []
  const within = yield* fight(fightId)
  const old = within.slots.find(({ creature }) => creature === subject.id)
  const group = joins ?? old?.group
  const mate = group && (old?.initiative ?? null) === null ? lastOfGroup(within, group, typed) : undefined
  const initiative = mate
    ? mate.initiative
    : typed === 'roll'
      ? yield* rollInitiative(within, subject, parts)
      : typed
  const placed: Seat = {
    reached: 0,
    waiting: null,
    note: '',
    ...old,
    ...(group && { group }),
    creature: subject.id,
    initiative,
    modifier: sum(parts),
    rollOff: null,
  }
  const { before, rollOff } = mate
    ? { before: within.slots[within.slots.indexOf(mate) + 1]?.id ?? null, rollOff: mate.rollOff }
    : yield* firstBeaten(within, subject, placed)
  const position = (slotId: string | null): number => within.slots.findIndex(({ id }) => id === slotId)
  const passedBy = before !== null && position(before) <= position(within.turn)
  const hadTurn = within.slots.some((slot) => slot.left === subject.id && slot.reached >= within.round)
  const reached = old
    ? old.reached
    : passedBy || hadTurn
      ? within.round
      : within.status === 'prepared'
        ? 0
        : Math.min(0, within.round - 1)
  yield* seat(fightId, { ...placed, rollOff, reached }, before)
}

/** In a fight under way a newcomer rolls at once; in a prepared one they roll when it starts. */
export function* join(within: Fight, id: string, initiative: number | undefined, group?: string): Rule {
  yield* place(within.id, id, initiative ?? (within.status === 'prepared' ? null : 'roll'), group)
}
