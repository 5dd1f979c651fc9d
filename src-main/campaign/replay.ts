import { applyEvent } from '../rules/core/apply'
import { newWorld, type World } from '../rules/core/world'
import type { Origin, Store } from '../store/store'

/** The world after a live entry: the nearest snapshot, and the events since. `replayed` counts those entries. */
export function worldAt(store: Store, origin: Origin, entry: number): { world: World; replayed: number } {
  const snapshot = store.snapshotBefore(entry)
  let world = snapshot?.world ?? newWorld(origin.rules, origin.name)
  let replayed = 0
  for (const { events } of store.between(snapshot?.entry ?? 0, entry)) {
    world = events.reduce(applyEvent, world)
    replayed++
  }
  return { world, replayed }
}
