import { isDeepStrictEqual } from 'node:util'
import { messageOf, Problem } from '../api/problem'
import { newWorld, type World } from '../rules/core/world/world'
import { damaged, reading } from '../store/failure'
import { checkIntegrity } from '../store/file'
import type { Store } from '../store/store'
import { Campaign } from './campaign'
import { applyEntry, sound } from './replay'
import { campaignView } from './views/play'

export interface Audit {
  /** How many entries are live. */
  entries: number
  /** The entries whose snapshot is not what the journal gives. */
  badSnapshots: number[]
  revision: number
  world: World
}

/** As they would be stored: a key that is undefined is no key. */
function same(one: World | null, other: World): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)))
}

/** The last word on a state that fits every schema: whether the console can show it. */
export function checkShowable(campaign: Campaign): void {
  reading(campaign.store.path, () => {
    try {
      campaignView(campaign)
    } catch (error) {
      throw damaged(`its present state makes no sense (${messageOf(error)})`)
    }
  })
}

/** Reads every page, entry and snapshot, and replays the journal from its start. Throws for damage. */
export function audit(store: Store): Audit {
  return store.read(() => {
    checkIntegrity(store.db)
    const { rules, name, rulings, head, revision } = store.load()
    const live = new Set(store.lineage(head))
    const unproven = new Set(store.snapshots.upTo(Infinity))
    const seen = new Set([0])
    let world = newWorld(rules, name, rulings)
    for (const { id } of store.sql<{ id: number }>('SELECT id FROM entries ORDER BY id').all()) {
      const entry = store.entry(id)
      if (!seen.has(entry.parent)) throw damaged(`journal entry ${entry.parent} is missing`)
      if (entry.live !== live.has(id)) throw damaged(`its journal is out of order at entry ${id}`)
      seen.add(id)
      if (!entry.live) continue
      world = sound(applyEntry(world, entry), id, world)
      if (unproven.has(id) && same(store.snapshots.read(id), world)) unproven.delete(id)
    }
    if (unproven.size === 0) checkShowable(Campaign.from(store))
    return { entries: live.size, badSnapshots: [...unproven], revision, world }
  })
}

/** Checks the file, and that replaying the whole journal gives the stored state. Gives back the entries replayed. */
export function checkCampaign({ store, present }: Campaign): number {
  const frozen = store.read(() => store.frozen())
  try {
    const { entries, badSnapshots, revision, world } = audit(frozen)
    if (badSnapshots.length > 0) {
      throw new Problem(
        'bad-snapshot',
        `${store.path} has a whole journal, but its snapshot of entry ${badSnapshots[0]} does not match it. Nothing is lost: open it in the console, which throws that snapshot away.`,
      )
    }
    if (revision === present.revision && !same(world, present.world))
      throw new Problem('damaged', `${store.path} is damaged: its journal does not give its stored state.`)
    return entries
  } finally {
    frozen.close()
  }
}
