import { isDeepStrictEqual } from 'node:util'
import { Problem } from '../api/problem'
import { applyEvent } from '../rules/core/apply'
import { newWorld } from '../rules/core/world'
import type { Campaign } from './campaign'

/** Checks the file, and that replaying the whole journal gives the stored state. Gives back the entries replayed. */
export function checkCampaign({ store, origin, present }: Campaign): number {
  const verdict = store.db.pragma('integrity_check', { simple: true })
  if (verdict !== 'ok') throw new Problem('damaged', `The campaign is damaged: ${String(verdict)}.`)
  let world = newWorld(origin.rules, origin.name)
  let entries = 0
  for (const { events } of store.between(0, present.head)) {
    world = events.reduce(applyEvent, world)
    entries++
  }
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(world)), JSON.parse(JSON.stringify(present.world)))) {
    throw new Problem('damaged', 'The campaign is damaged: its journal does not give its stored state.')
  }
  return entries
}
