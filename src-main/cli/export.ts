import { InvalidArgumentError, Option, type Command } from 'commander'
import { pipeline } from 'node:stream/promises'
import { textFormat, type Scope, type TextFormat } from '../api/journal'
import { printJson, withCampaign } from './support'

interface Options {
  format: TextFormat
  session?: Scope['sessions']
  players?: boolean
  brief?: boolean
  output?: string
}

function sessionRange(text: string): Scope['sessions'] {
  const [, from, to = from] = /^\s*(\d{1,9})\s*(?:(?:[-–]|\.\.)\s*(\d{1,9})\s*)?$/.exec(text) ?? []
  if (!Number(from))
    throw new InvalidArgumentError('It needs a game session such as 3, or a range such as 3-5.')
  return { from: Number(from), to: Number(to) }
}

async function exportLog(
  path: string,
  { format, session = null, players = false, brief, output }: Options,
): Promise<void> {
  const { Log } = await import('../campaign/journal/log')
  // Exiting, unlike being killed, removes the unfinished file.
  if (output) for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
  await withCampaign(path, (campaign) =>
    Log.use(campaign, { sessions: session, players, brief }, {}, (log) =>
      output ? log.save(format, output) : pipeline(log.text(format), process.stdout, { end: false }),
    ),
  )
}

async function printRecovery(
  path: string,
  { json, ...asked }: { json?: boolean; carer?: string; secrets?: boolean },
): Promise<void> {
  const { recoveryText, recoveryView } = await import('../campaign/views/recovery')
  await withCampaign(path, (campaign) => {
    const view = recoveryView(campaign, { sitOut: [], joinedBy: [], ignoring: [], secrets: false, ...asked })
    if (json) printJson(view)
    else process.stdout.write(recoveryText(view))
  })
}

export function addExportCommands(program: Command): void {
  program
    .command('export <campaign>')
    .description('print the log')
    .addOption(new Option('--format <format>', 'the format').choices(textFormat.options).default('md'))
    .option('--session <number>', 'one game session, or a range such as 3-5; otherwise all', sessionRange)
    .option('--players', 'leave out what only the GM knows')
    .option('--brief', 'the short account, to read aloud: md, html or wiki')
    .option('-o, --output <file>', 'write this file, not standard output')
    .action(exportLog)
  program
    .command('recovery <campaign>')
    .description('say when each character will be fit')
    .option('--carer <name>', 'in Rocksfall; otherwise the best at Heal')
    .option('--secrets', 'count what the players do not know of')
    .option('--json', 'print JSON')
    .action(printRecovery)
  program
    .command('left-off <campaign>')
    .description('print where we left off, in Markdown')
    .option('--players', 'leave out what only the GM knows')
    .action(async (path: string, { players = false }: Pick<Options, 'players'>) => {
      const { leftOffText } = await import('../campaign/journal/left-off')
      await withCampaign(
        path,
        async (campaign) => void process.stdout.write(await leftOffText(campaign, players)),
      )
    })
  program
    .command('risk-cards <campaign>')
    .description('print a web page with each caster’s spells, costs and odds')
    .action(async (path: string) => {
      const { riskCards } = await import('../campaign/views/risk-cards')
      await withCampaign(path, (campaign) => void process.stdout.write(riskCards(campaign)))
    })
}
