import type { Command } from '../rules/core/engine/requests'
import { dispatch } from '../rules/core/engine/dispatch'
import { drive, type Run } from '../rules/core/engine/drive'
import type { RuleSet } from '../rules/core/engine/rule-set'
import { newWorld, type RulesId, type World } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'

/** A campaign with nothing in it, in which to see what the rules make of an item. */
export function blankCampaign(rules: RulesId): { world: World; rules: RuleSet } {
  return { world: newWorld(rules, ''), rules: ruleSets[rules] }
}

export function tryCommand(rules: RulesId, command: Command): Run {
  return drive({ ...blankCampaign(rules), override: false }, dispatch(command), { answer: () => null })
}
