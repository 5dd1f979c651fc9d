import { withFeatures } from '../../roster/stat-block/stored'
import type { Format, Stored } from '../schema'

/** An import's events hold its values twice, and the new fields can double them. An entry must stay under 32 MB. */
const MOST_LETTERS = 6_000_000
const roomy = new WeakMap<Stored, boolean>()

function hasRoom(action: Stored): boolean {
  const fits = roomy.get(action) ?? JSON.stringify(action).length <= MOST_LETTERS
  roomy.set(action, fits)
  return fits
}

function throughout(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(throughout)
  if (typeof value !== 'object' || value === null) return value
  if ('statBlock' in value) return withFeatures(value as Stored, false)
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, throughout(inner)]))
}

/**
 * Wherever a stat block was stored, the fields that are now read from it are stored too: on the sheet, in what the
 * next import is compared with, and in the command, which a correction runs again.
 */
export const statBlockFeatures: Partial<Format> = {
  event: (old, _, action) => [
    /^(?:creature|sheet)-/.test(String(old.type)) && hasRoom(action) ? (throughout(old) as Stored) : old,
  ],
  action: (old) => (hasRoom(old.action as Stored) ? { ...old, action: throughout(old.action) } : old),
}
