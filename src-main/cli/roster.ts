import type { Command } from 'commander'
import { basename } from 'node:path'
import { Problem } from '../api/problem'
import { draftValues, type Roster } from '../roster/draft'
import { rosterJson } from '../roster/report'
import type { RulesId } from '../rules/core/world'
import { entryText } from './campaign'
import { printJson, readInput, rulesOption, warn, withCampaign } from './support'

async function read(path: string, rules: RulesId): Promise<Roster> {
  const { readRoster } = await import('../roster/read')
  const roster = await readRoster({ name: basename(path), bytes: readInput(path) }, { rules })
  warn(roster.warnings)
  return roster
}

export function addRosterCommands(program: Command): void {
  program
    .command('roster <file>')
    .description('read a roster and store nothing')
    .addOption(rulesOption().default('rocksfall'))
    .option('--json', 'as JSON')
    .action(async (path: string, { rules, json }: { rules: RulesId; json?: boolean }) => {
      const roster = await read(path, rules)
      if (json) return printJson(rosterJson(roster))
      for (const draft of roster.drafts) {
        const { name, ...values } = draftValues(draft, rules)
        console.log(
          `${name}${draft.companion ? ' (companion)' : ''}: ${Object.entries(values)
            .map((pair) => pair.join(' '))
            .join(', ')}`,
        )
      }
    })

  program
    .command('import <campaign> <file>')
    .description('add or update the characters of a roster')
    .action((path: string, file: string) =>
      withCampaign(path, async (campaign) => {
        const { drafts, rules } = await read(file, campaign.world.rules)
        const characters = drafts
          .filter(({ companion }) => !companion)
          .map((draft) => draftValues(draft, rules))
          .map(({ name, ...values }) => ({ name, values }))
        if (characters.length === 0) throw new Problem('bad-input', `${file} holds only companions.`)
        campaign.act({ command: { type: 'import-characters', characters }, roller: 'app' })
        const [entry] = campaign.present.recent
        if (entry) console.log(entryText(entry))
      }),
    )
}
