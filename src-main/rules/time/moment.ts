import type { Fight, Moment, Slot, World } from '../core/world/world'
import { durationText } from './duration'

export function runningFight(world: World): Fight | undefined {
  return world.fights.find(({ status }) => status === 'running')
}

const waiting = new WeakMap<Fight[], Set<string | null>>()

function hasActed({ reached, opened, surprised }: Slot): boolean {
  return reached > 0 || (opened !== undefined && (opened > 0 || !surprised))
}

export function isSurpriseRound(world: World): boolean {
  return runningFight(world)?.round === 0
}

/** Their first turn in the running fight has not come yet. */
export function isYetToAct(world: World, who: string): boolean {
  let unready = waiting.get(world.fights)
  if (!unready) {
    const fight = runningFight(world)
    const slots = fight && fight.round <= 1 ? fight.slots : []
    unready = new Set(slots.flatMap((slot) => (hasActed(slot) ? [] : slot.creature)))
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
