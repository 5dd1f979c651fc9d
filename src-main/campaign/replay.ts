import { Problem } from '../api/problem'
import { applyEvent } from '../rules/core/world/apply'
import { newWorld, type World } from '../rules/core/world/world'
import type { Entry } from '../store/entries'
import { damaged } from '../store/failure'
import type { Origin, Store } from '../store/store'
import { excess, flaw } from './soundness'

/** How many snapshots are tried before the journal is replayed from its start. */
const TRIES = 3

export function applyEntry(before: World, { id, events }: Entry): World {
  return events.reduce((last, event) => {
    const world = applyEvent(last, event)
    const problem = excess(world, event)
    if (problem) throw damaged(`at journal entry ${id}, ${problem}`)
    return world
  }, before)
}

/** Gives the world back if the rules can work with it. What it shares with `before` is not looked at again. */
export function sound(world: World, entry: number, before?: World): World {
  const problem = flaw(world, before)
  if (problem) throw damaged(`at journal entry ${entry}, ${problem}`)
  return world
}

interface Replayed {
  world: World
  /** How many entries lie between it and its snapshot. */
  replayed: number
}

type Visitor = (entry: number, world: World, replayed: number) => void

function replayFrom(store: Store, start: number, from: World, entry: number, visit?: Visitor): Replayed {
  const ids: number[] = []
  let reached = start === 0
  for (const id of store.lineage(entry)) {
    reached ||= id === start
    if (id <= start) break
    ids.push(id)
  }
  if (!reached) throw damaged(`journal entry ${entry} does not follow from entry ${start}`)
  const world = ids.reverse().reduce((before, id, index) => {
    const after = applyEntry(before, store.entry(id))
    visit?.(id, after, index + 1)
    return after
  }, from)
  return { world: sound(world, entry), replayed: ids.length }
}

/** The world after a live entry: the nearest snapshot that serves, and the events since. */
export function worldAt(store: Store, origin: Origin, entry: number, visit?: Visitor): Replayed {
  for (const start of store.snapshots.upTo(entry, TRIES)) {
    const snapshot = store.snapshots.read(start)
    try {
      if (start > 0 && snapshot?.rules === origin.rules)
        return replayFrom(store, start, snapshot, entry, visit)
    } catch (error) {
      // The fault may be the snapshot's. If it is the journal's, the last try meets it too.
      if (!(error instanceof Problem)) throw error
    }
  }
  return replayFrom(store, 0, newWorld(origin.rules, origin.name, origin.rulings), entry, visit)
}
