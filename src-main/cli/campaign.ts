import type { Command } from 'commander'
import { basename, extname } from 'node:path'
import { Campaign } from '../campaign/campaign'
import { checkCampaign } from '../campaign/check'
import { createSample } from '../campaign/samples'
import { runScript, type ScriptReport } from '../campaign/script'
import { entryView } from '../campaign/views/entries'
import { stateJson, stateText } from '../campaign/views/state'
import { copyingFrom } from '../library/copying'
import { lineText } from '../rules/core/journal/lines'
import { plural } from '../rules/core/basics/words'
import type { RulesId } from '../rules/core/world/world'
import type { Entry } from '../store/entries'
import { libraryOf } from './data-folder'
import { printJson, printSaved, readInput, rulesOption, warn, withCampaign } from './support'

export function entryText(entry: Entry): string {
  const { title, verdict, lines } = entryView(entry, {})
  return [verdict ? `${title}: ${verdict.text}` : title, ...lines.map((line) => `  ${lineText(line)}`)].join(
    '\n',
  )
}

function stepText({ type, entry }: ScriptReport['steps'][number]): string {
  if (type === 'undo') return `Undone: ${entry.title}`
  return type === 'redo' ? `Redone: ${entry.title}` : entryText(entry)
}

export function addCampaignCommands(program: Command): void {
  program
    .command('new <campaign>')
    .description('create a campaign; never overwrites')
    .addOption(rulesOption().makeOptionMandatory())
    .option('--seed <text>', 'the same seed and commands give the same dice')
    .option('--name <name>', 'its name (default: the file’s)')
    .option('--sample', 'start from the sample campaign')
    .action(
      async (path: string, options: { rules: RulesId; seed?: string; name?: string; sample?: boolean }) => {
        const { rules, seed, name = basename(path, extname(path)), sample } = options
        const campaign = sample
          ? await createSample(path, rules, seed)
          : Campaign.create(path, { rules, name, seed })
        campaign.close()
        printSaved(`Created ${path} (${campaign.rules.name}).`)
      },
    )

  program
    .command('run <campaign> <script>')
    .description('run JSON Lines of commands, all or nothing')
    .action((path: string, script: string) =>
      withCampaign(path, async (campaign) => {
        const { toText } = await import('../roster/decode')
        const { steps, warnings } = await runScript(campaign, toText(readInput(script)), {
          complete: copyingFrom(libraryOf(program)),
        })
        warn(warnings)
        printSaved(steps.map(stepText).join('\n'))
      }),
    )

  program
    .command('show <campaign>')
    .description('print the present state')
    .option('--json', 'as JSON')
    .action((path: string, { json }: { json?: boolean }) =>
      withCampaign(path, (campaign) =>
        json ? printJson(stateJson(campaign)) : console.log(stateText(campaign)),
      ),
    )

  program
    .command('check <campaign>')
    .description('check the file, and that its journal replays to its state')
    .action((path: string) =>
      withCampaign(path, (campaign) =>
        console.log(
          `OK: ${plural(checkCampaign(campaign), 'entry', 'entries')} replayed to the stored state.`,
        ),
      ),
    )
}
