import type { KeptAnswers, StoredAction } from '../api/actions'
import { Problem } from '../api/problem'
import type { GameEvent } from '../rules/core/world/events'
import type { World } from '../rules/core/world/world'
import { runningFight } from '../rules/time/moment'
import type { Entry } from '../store/entries'
import type { Origin, Position, Store } from '../store/store'
import { switchBranch } from '../store/story'
import { applyEntry, sound, worldAt } from './replay'
import { flaw } from './soundness'

const SNAPSHOT_EVERY = 50
/** How many entries the play screen shows. */
const RECENT = 30

/** All that is held in memory. Each step below writes to the store and gives a new one, changing none. */
export interface Present extends Position {
  world: World
  sinceSnapshot: number
  /** The latest live entries, newest first. */
  recent: Entry[]
  /** The worlds before the latest of them, as far back as they are known: undoing those needs no replay. */
  earlier: World[]
  redo: Entry | null
}

export function presentAt(
  store: Store,
  origin: Origin,
  { head, revision, draws, open }: Position,
  known: Entry[] = [],
  { world, replayed } = worldAt(store, origin, head),
): Present {
  const recent = [...known, ...store.latest(known.at(-1)?.parent ?? head, RECENT - known.length)]
  return {
    head,
    revision,
    draws,
    open,
    world,
    sinceSnapshot: replayed,
    recent,
    earlier: [],
    redo: store.latestChild(head),
  }
}

function stepOnto(store: Store, from: Present, entry: Entry, world: World): Present {
  const due = from.sinceSnapshot + 1 >= SNAPSHOT_EVERY
  if (due) {
    store.snapshots.save(entry.id, world)
    store.snapshots.thin(entry.id)
  }
  const recent = [entry, ...from.recent.slice(0, RECENT - 1)]
  return {
    ...from,
    head: entry.id,
    world,
    recent,
    earlier: [from.world, ...from.earlier.slice(0, RECENT - 1)],
    open: null,
    redo: null,
    sinceSnapshot: due ? 0 : from.sinceSnapshot + 1,
  }
}

export function appended(
  store: Store,
  from: Present,
  done: { action: StoredAction; answers: KeptAnswers; events: GameEvent[]; world: World },
  /** Where a correction's entries differ from an ordinary one. */
  labels: Partial<Pick<Entry, 'undoTo' | 'original' | 'mark' | 'writtenAt'>> = {},
): Present {
  const { action, answers, events, world } = done
  // What opening the file would refuse is never written to it.
  const problem = flaw(world, from.world)
  if (problem) throw new Problem('bad-outcome', `Nothing was changed: after that, ${problem}.`)
  const { session } = world
  // What is done between game sessions is preparation for the next.
  const between = !session.open && !from.world.session.open
  const fight = runningFight(world) ?? runningFight(from.world)
  const entry = store.append({
    parent: from.head,
    undoTo: from.head,
    original: null,
    mark: null,
    ...labels,
    writtenAt: labels.writtenAt ?? new Date().toISOString(),
    session: session.number + Number(between),
    sessionTitle: between ? '' : session.title,
    clock: world.clock,
    fight: fight?.name ?? null,
    round: fight?.round ?? null,
    kind: action.command.type,
    title: events.find((event) => event.type === 'titled')?.text ?? action.command.type,
    action,
    answers,
    events,
  })
  return stepOnto(store, from, entry, world)
}

/** A long replay leaves snapshots along its way, so that the next step back is a short one. */
export function rewound(store: Store, origin: Origin, to: Position, known: Entry[] = []): Present {
  const passed = new Map<number, World>()
  const { world, replayed } = worldAt(store, origin, to.head, (entry, state, count) => {
    if (count === 1) passed.clear()
    if (count % SNAPSHOT_EVERY === 0) passed.set(entry, state)
  })
  for (const [entry, state] of passed) {
    store.snapshots.save(entry, state)
    store.snapshots.thin(entry)
  }
  return presentAt(store, origin, to, known, { world, replayed: replayed % SNAPSHOT_EVERY })
}

/** Replaying a migrated journal proves that it gives a sound state, and makes the next opening quick. */
export function layDownSnapshots(store: Store): void {
  const stored = store.load()
  rewound(store, stored, stored)
}

export function undone(store: Store, origin: Origin, from: Present, last: Entry): Present {
  const to = { ...from, head: last.undoTo ?? last.parent, open: null }
  switchBranch(store, last.id, to.head)
  if (to.head !== last.parent) return rewound(store, origin, to)
  const [world, ...earlier] = from.earlier
  if (!world) return rewound(store, origin, to, from.recent.slice(1))
  const replayed = (from.sinceSnapshot || SNAPSHOT_EVERY) - 1
  return { ...presentAt(store, origin, to, from.recent.slice(1), { world, replayed }), earlier }
}

export function redone(store: Store, origin: Origin, from: Present, entry: Entry): Present {
  switchBranch(store, from.head, entry.id)
  if (entry.parent !== from.head) return rewound(store, origin, { ...from, head: entry.id, open: null })
  const world = sound(applyEntry(from.world, entry), entry.id, from.world)
  return {
    ...stepOnto(store, from, { ...entry, live: true }, world),
    redo: store.latestChild(entry.id),
  }
}
