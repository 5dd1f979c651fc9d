import { say } from '../core/engine/narrate'
import { context, incidentally, now, type Rule } from '../core/engine/rule'
import { settled } from '../core/engine/settle'
import { keepTaken, takenBefore } from '../core/engine/taken'
import type { Creature, Slot } from '../core/world/world'
import { creature, isDown } from '../creatures/creatures'
import { appointments, moveClock, runDue } from '../effects/timers'
import { remindOf } from '../resolver/wards'
import { ROUND } from '../time/duration'
import { changeFight, changeSlot, fight, removeSlots } from './fights'
import { isToCome, presentTurn, sameTurn, turnKey, turnPassed, type Turn } from './played-turns'

function* topOfRound(fightId: string): Rule {
  const { round, slots } = yield* fight(fightId)
  const present = yield* context()
  const wanted = new Set(
    slots.some(({ creature }) => !creature) ? appointments(present).map(({ at }) => at.slot) : [],
  )
  yield* removeSlots(
    fightId,
    slots.filter(({ id, creature }) => !creature && !wanted.has(id)),
  )
  yield* changeFight(fightId, { round: round + 1 })
  yield* moveClock(present.world.clock + ROUND)
  yield* say(`Round ${round + 1} begins`)
  yield* runDue()
}

function* openTurn(who: string): Rule {
  const owed = (yield* context()).rules.startTurn?.(who)
  if (owed) yield* settled(owed, { onTheClock: true })
  yield* incidentally(remindOf(who, 'turn'))
}

/** Opens a slot's turn: what ends just before it ends, then its creature's ticks strike. */
export function* reach(fightId: string, slot: Slot): Rule {
  const { round } = yield* fight(fightId)
  if (slot.creature && slot.waiting === 'ready') {
    yield* say(`${(yield* creature(slot.creature)).name}: the readied action lapses`, { who: slot.creature })
  }
  yield* changeSlot(fightId, slot.id, {
    reached: round,
    opened: round,
    ...(slot.waiting && { waiting: null, note: '' }),
  })
  yield* changeFight(fightId, { turn: slot.id })
  yield* runDue()
  if (slot.creature && slot.opened !== round) yield* incidentally(openTurn(slot.creature))
}

/**
 * The next turn belongs to the first slot that this round has not come to. However the order is edited,
 * nobody is skipped and nobody goes twice. Gives back whose turn it is, if anyone can take one. With `wanted`, it
 * goes on to that turn, and those on the way do nothing.
 */
export function* moveOn(fightId: string, wanted: Turn | null): Rule<Creature | null> {
  yield* changeFight(fightId, { turn: null })
  yield* runDue()
  let wrapped = false
  for (;;) {
    const { slots, round } = yield* fight(fightId)
    const slot = slots.find(({ reached }) => reached < round)
    if (!slot) {
      if ((wrapped && round >= (wanted?.round ?? 0)) || !slots.some(({ creature }) => creature)) return null
      wrapped = true
      yield* topOfRound(fightId)
      continue
    }
    yield* reach(fightId, slot)
    const subject = slot.creature ? yield* creature(slot.creature) : null
    if (!subject) continue
    if (round === 0 && slot.surprised) continue
    if (sameTurn({ who: subject.id, round }, wanted)) return subject
    if (isDown(yield* context(), subject)) continue
    if (!wanted || !isToCome(yield* fight(fightId), wanted)) return subject
    yield* say(`${subject.name} does nothing this turn`, { who: subject.id, audience: 'gm' })
  }
}

/** Ends the present turn and begins the next: when the action runs again, the one that it began before. */
export function* advance(fightId: string, about?: string): Rule<Creature | null> {
  const key = turnKey(fightId, about)
  const played = yield* takenBefore(key, turnPassed)
  const within = yield* fight(fightId)
  const ended = presentTurn(within)
  const wanted = played?.began && isToCome(within, played.began) ? played.began : null
  const acting = within.slots.find(({ id }) => id === within.turn)?.creature
  // Someone who is gone has no turn to begin, so the order may have come this far already.
  const ahead = played?.began && !wanted && acting && !sameTurn(ended, played.ended)
  const next = ahead ? yield* creature(acting) : yield* moveOn(fightId, wanted)
  yield* keepTaken(key, played ?? { ended, began: next && presentTurn(yield* fight(fightId)) })
  return next
}

/** For an action that has a heading of its own, and moves the turn on besides. */
export function* passTurn(fightId: string, about?: string): Rule {
  const next = yield* advance(fightId, about)
  if (next) yield* say(`${next.name}’s turn`, { who: next.id, audience: 'all' })
}

/** The slot stays as a marker. If it was their turn, the next one begins. */
export function* leaveFight(fightId: string, who: string): Rule {
  const within = (yield* now()).fights.find(({ id }) => id === fightId)
  const slot = within?.slots.find(({ creature }) => creature === who)
  if (!within || !slot) return
  if (within.status === 'prepared') return yield* removeSlots(fightId, [slot])
  if ((yield* creature(who)).hidden) yield* changeFight(fightId, { secretName: true })
  yield* changeFight(fightId, { departed: [...new Set(within.departed).add(who)] })
  yield* changeSlot(fightId, slot.id, { creature: null, left: who, waiting: null })
  if (within.status === 'running' && within.turn === slot.id) yield* passTurn(fightId, who)
}
