import type { Fight, Moment, World } from '../core/world/world'
import { durationText } from './duration'

export function runningFight(world: World): Fight | undefined {
  return world.fights.find(({ status }) => status === 'running')
}

const waiting = new WeakMap<Fight[], Set<string | null>>()

/** The running fight's first round has not come to them yet. */
export function isYetToAct(world: World, who: string): boolean {
  let unready = waiting.get(world.fights)
  if (!unready) {
    const fight = runningFight(world)
    const slots = fight?.round === 1 ? fight.slots : []
    unready = new Set(slots.flatMap(({ creature, reached, opened }) => (reached || opened ? [] : creature)))
    waiting.set(world.fights, unready)
  }
  return unready.has(who)
}

/** That many seconds from now, on the slot whose turn it is. */
export function momentAfter(world: World, seconds: number): Moment {
  return { seconds: world.clock + seconds, slot: runningFight(world)?.turn ?? null }
}

/** Outside the running fight only seconds count. */
export function isDue(world: World, { seconds, slot: slotId, after }: Moment): boolean {
  if (seconds !== world.clock) return seconds < world.clock
  const fight = runningFight(world)
  const slot = fight?.slots.find(({ id }) => id === slotId)
  if (!fight || !slot) return true
  return slot.reached >= fight.round && !(after && fight.turn === slot.id)
}

export function timeLeft(world: World, { seconds }: Moment): string {
  return seconds > world.clock ? durationText(seconds - world.clock) : 'this round'
}
