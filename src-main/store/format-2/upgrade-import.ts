import { nameKey } from '../../rules/core/basics/words'
import type { Stored } from '../schema'

const rosters = new WeakMap<Stored, Map<string, Stored>>()

/** Format 1 kept what a file gave only in the import's command. Each character's line says whose it became. */
export function importedValues(event: Stored, action: Stored): Stored[] {
  const { type, characters } = (action.command ?? {}) as Stored
  if (event.type !== 'said' || type !== 'import-characters' || !Array.isArray(characters)) return []
  if (!rosters.has(action))
    rosters.set(action, new Map((characters as Stored[]).map((one) => [nameKey(String(one.name)), one])))
  const character = rosters.get(action)?.get(nameKey(String(event.name)))
  if (!character) return []
  const values = { ...(character.values as Stored), name: character.name }
  return [{ type: 'creature-imported', audience: 'gm', id: event.who, values }]
}
