import { ruleSets } from '../../rules/rule-sets'
import type { Format, Stored } from '../schema'

/** A key that a sheet has gained begins blank, so one with a default needs no step of its own. */
export const blankSheetKeys: Partial<Format> = {
  event(old, rules) {
    if (old.type !== 'creature-added') return [old]
    const creature = old.creature as Stored
    const sheet = { ...ruleSets[rules].stored.sheet.parse({}), ...(creature.sheet as Stored) }
    return [{ ...old, creature: { ...creature, sheet } }]
  },
}
