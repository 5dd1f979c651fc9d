import { z } from 'zod'
import { campaignCommands } from './commands/campaign'
import type { InputOf } from './core/engine/command'
import { followUpCommands } from './core/engine/follow-ups'
import type { RuleSet, TriggerRules } from './core/engine/rule-set'
import { sharedTrigger, type SharedTrigger } from './resolver/triggers'
import { rollDiceCommand } from './dice/tray'
import { effectCommands } from './commands/effects'
import { fightCommands } from './encounter/fight-commands'
import { turnCommands } from './encounter/turn-commands'
import { reveal } from './commands/reveal'
import { partyCommands } from './commands/party'
import { withCommonFields } from './party/common-fields'
import { setStatus } from './encounter/departures'
import { TEMP_HP, woundCommands } from './party/wounds'
import { dropSpellCopy } from './spells/commands'
import { spellDamage } from './spells/repeated-damage'
import { repeatSaves } from './resolver/repeat-saves'
import { houseTableCommands } from './tables/house-commands'
import { rollTableCommand } from './tables/roll-command'
import { passTimeCommand } from './downtime/pass-time'
import { timeRulings } from './time/rulings'
import { reminderCommands, reminderTrigger, reminderTriggers } from './downtime/reminders'
import { setCalendar } from './time/set-calendar'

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
  dropSpellCopy,
  passTimeCommand,
  setCalendar,
  ...reminderCommands,
  reveal,
] as const

export type SharedCommand = InputOf<typeof sharedCommands>

const sharedTriggers: TriggerRules<SharedTrigger> = {
  'set-status': { run: ({ who, status }) => setStatus(who, status) },
  'repeat-saves': repeatSaves,
  'spell-damage': spellDamage,
}

/** Adds to a magic system the commands, fields and rulings that every one has. */
export function completeRuleSet<Sheet extends object>(own: RuleSet<Sheet>): RuleSet<Sheet> {
  return {
    ...own,
    stored: { ...own.stored, trigger: z.union([own.stored.trigger, sharedTrigger, reminderTrigger]) },
    triggers: { ...own.triggers, ...sharedTriggers, ...reminderTriggers },
    fields: withCommonFields(own),
    commands: [...own.commands, ...sharedCommands],
    rulings: [...own.rulings, ...timeRulings],
    stats: [...own.stats, { value: TEMP_HP, label: 'Temporary hit points' }],
  }
}
