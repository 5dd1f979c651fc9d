import { campaignCommands } from './core/campaign-commands'
import type { InputOf } from './core/command'
import { followUpCommands } from './core/follow-ups'
import type { RuleSet } from './core/rule-set'
import { rollDiceCommand } from './dice/tray'
import { effectCommands } from './effects/commands'
import { fightCommands } from './encounter/fight-commands'
import { turnCommands } from './encounter/turn-commands'
import { partyCommands } from './party/commands'
import { withCommonFields } from './party/common-fields'
import { TEMP_HP, woundCommands } from './party/wounds'
import { houseTableCommands } from './tables/house-commands'
import { rollTableCommand } from './tables/roll-command'
import { passTimeCommand } from './time/pass-time'
import { timeRulings } from './time/rulings'

const sharedCommands = [
  ...campaignCommands,
  ...followUpCommands,
  ...partyCommands,
  ...woundCommands,
  ...effectCommands,
  ...fightCommands,
  ...turnCommands,
  ...houseTableCommands,
  rollTableCommand,
  rollDiceCommand,
  passTimeCommand,
] as const

export type SharedCommand = InputOf<typeof sharedCommands>

/** Adds to a magic system the commands, fields and rulings that every one has. */
export function completeRuleSet(own: RuleSet): RuleSet {
  return {
    ...own,
    fields: withCommonFields(own),
    commands: [...own.commands, ...sharedCommands],
    rulings: [...own.rulings, ...timeRulings],
    stats: [...own.stats, { value: TEMP_HP, label: 'Temporary hit points' }],
  }
}
