import { z } from 'zod'
import { campaignCommands } from './commands/campaign'
import { woundCommands } from './commands/damage'
import { effectCommands } from './commands/effects'
import { partyCommands } from './commands/party'
import { reveal } from './commands/reveal'
import type { InputOf } from './core/engine/command'
import { followUpCommands } from './core/engine/follow-ups'
import type { RuleSet, TriggerRules } from './core/engine/rule-set'
import type { Rule } from './core/engine/steps'
import { rollDiceCommand } from './dice/tray'
import { passTimeCommand } from './downtime/pass-time'
import { reminderCommands, reminderTrigger, reminderTriggers } from './downtime/reminders'
import { announceFalls, endUnsupported } from './effects/endings'
import { endOutsideZones } from './effects/zones'
import { setStatus } from './encounter/departures'
import { fightCommands } from './encounter/fight-commands'
import { turnCommands } from './encounter/turn-commands'
import { withCommonFields } from './party/common-fields'
import { TEMP_HP } from './party/wounds'
import { recur, repeatSaves } from './resolver/recurring'
import { sharedTrigger, type SharedTrigger } from './resolver/triggers'
import { dropSpellCopy } from './spells/commands'
import { useSpell } from './spells/use-spell'
import { houseTableCommands } from './tables/house-commands'
import { rollTableCommand } from './tables/roll-command'
import { timeRulings } from './time/rulings'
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
  useSpell,
  passTimeCommand,
  setCalendar,
  ...reminderCommands,
  reveal,
] as const

export type SharedCommand = InputOf<typeof sharedCommands>

const sharedTriggers: TriggerRules<SharedTrigger> = {
  'set-status': { run: ({ who, status }) => setStatus(who, status) },
  'repeat-saves': repeatSaves,
  recur,
}

/** Adds to a magic system the commands, fields and rulings that every one has. */
export function completeRuleSet<Sheet extends object>(own: RuleSet<Sheet>): RuleSet<Sheet> {
  return {
    ...own,
    stored: { ...own.stored, trigger: z.union([own.stored.trigger, sharedTrigger, reminderTrigger]) },
    triggers: { ...own.triggers, ...sharedTriggers, ...reminderTriggers },
    *upkeep(before): Rule {
      yield* own.upkeep(before)
      yield* announceFalls(before)
      yield* endUnsupported(before)
      yield* endOutsideZones(before)
    },
    fields: withCommonFields(own),
    commands: [...own.commands, ...sharedCommands],
    rulings: [...own.rulings, ...timeRulings],
    stats: [...own.stats, { value: TEMP_HP, label: 'Temporary hit points' }],
  }
}
