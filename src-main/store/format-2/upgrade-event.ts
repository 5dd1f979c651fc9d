import type { RulesId } from '../../rules/core/world/world'
import { ruleSets } from '../../rules/rule-sets'
import type { Stored } from '../schema'
import { upgradeEffect, upgradeEffectValues, upgradeFollowUp } from './upgrade-effect'
import { importedValues } from './upgrade-import'

function upgrade(old: Stored, rules: RulesId): Stored {
  switch (old.type) {
    case 'creature-added': {
      const creature = old.creature as Stored
      // The fields that format 2 adds begin blank.
      const sheet = { ...ruleSets[rules].stored.sheet.parse({}), ...(creature.sheet as Stored) }
      return { ...old, creature: { ...creature, sheet } }
    }
    case 'effect-begun':
      return { ...old, effect: upgradeEffect(old.effect) }
    case 'effect-changed':
      return { ...old, set: upgradeEffectValues(old.set as Stored) }
    case 'follow-up-queued':
      return { ...old, followUp: upgradeFollowUp(old.followUp) }
    case 'lore-changed':
      return { ...old, type: 'rule-data-changed' }
    default:
      return old
  }
}

/** The format 2 events that stand for one event of format 1. */
export function upgradeEvent(old: Stored, rules: RulesId, action: Stored): Stored[] {
  return [upgrade(old, rules), ...importedValues(old, action)]
}
