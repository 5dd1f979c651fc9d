import { memo } from '../core/basics/memo'
import type { Fight, Moment, Slot, World } from '../core/world/world'
import { durationText } from './duration'

export function runningFight(world: World): Fight | undefined {
  return world.fights.find(({ status }) => status === 'running')
}

/** The fight that was running is over, and not merely paused. */
export function fightHasEnded(before: World, { fights }: World): boolean {
  const fought = runningFight(before)?.id
  return fought !== undefined && !fights.some(({ id }) => id === fought)
}

function hasActed({ reached, opened, surprised }: Slot): boolean {
  return reached > 0 || (opened !== undefined && (opened > 0 || !surprised))
}

export function isSurpriseRound(world: World): boolean {
  return runningFight(world)?.round === 0
}

const unready = memo(({ round, slots }: Fight) => {
  return new Set(round <= 1 ? slots.flatMap((slot) => (hasActed(slot) ? [] : slot.creature)) : [])
})

/** Their first turn in the running fight has not come yet. */
export function isYetToAct(world: World, who: string): boolean {
  const fight = runningFight(world)
  return fight !== undefined && unready(fight).has(who)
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
