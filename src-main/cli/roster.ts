import { Option, type Command } from 'commander'
import { basename } from 'node:path'
import { Problem } from '../api/problem'
import { rosterExport, type FileChoices, type RosterExport } from '../api/roster'
import type { Inbox } from '../campaign/roster/inbox'
import type { Plan } from '../campaign/roster/plan'
import { draftValues, type Roster } from '../roster/draft'
import { rosterJson } from '../roster/report'
import type { RulesId, World } from '../rules/core/world/world'
import { entryText } from './campaign'
import { printJson, printSaved, readInput, rulesOption, warn, withCampaign } from './support'

async function read(path: string, rules: RulesId): Promise<Roster> {
  const { readRoster } = await import('../roster/read')
  const roster = await readRoster({ name: basename(path), bytes: readInput(path) }, { rules })
  warn(roster.warnings)
  return roster
}

/** There is no preview to leave a bad file out in, so one stops them all. */
async function readFiles(paths: string[], world: World): Promise<{ inbox: Inbox; files: FileChoices[] }> {
  const inbox = new (await import('../campaign/roster/inbox')).Inbox()
  const files = (await inbox.addPaths(paths)).map((id) => ({ id, fixes: {}, picks: {} }))
  const opened = await inbox.open(world, files)
  const bad = opened.find(({ errors }) => errors.length > 0)
  if (bad) throw new Problem('bad-input', `${bad.name}: ${bad.errors[0]}`)
  for (const { name, roster } of opened)
    warn(roster?.warnings.map((warning) => (paths.length > 1 ? `${name}: ${warning}` : warning)) ?? [])
  return { inbox, files }
}

function nearWarnings({ candidates }: Plan): string[] {
  return candidates.flatMap(({ name, near, match, ticked }) => {
    if (!near || !ticked) return []
    return match
      ? `${name} is taken for ${near.name}. With --near add, it would be a new character.`
      : `${name} is added beside ${near.name}. With --near update, they would be one character.`
  })
}

interface ImportOptions {
  npc?: true
  companions?: true
  conflicts: 'file' | 'campaign'
  near?: 'update' | 'add'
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
        const { name, ...values } = draftValues(draft)
        console.log(
          `${name}${draft.companion ? ' (companion)' : ''}: ${Object.entries(values)
            .map((pair) => pair.join(' '))
            .join(', ')}`,
        )
      }
    })

  program
    .command('import <campaign> <files...>')
    .description('add or update the characters of a roster; if one file is bad, nothing changes')
    .option('--npc', 'as NPCs')
    .option('--companions', 'with their familiars and mounts')
    .addOption(
      new Option('--conflicts <winner>', 'whose value stands where both have changed')
        .choices(['file', 'campaign'])
        .default('file'),
    )
    .addOption(
      new Option('--near <way>', 'for a name that is nearly one in the campaign').choices(['update', 'add']),
    )
    .action((path: string, paths: string[], { npc, companions, conflicts, near }: ImportOptions) =>
      withCampaign(path, async (campaign) => {
        const { inbox, files } = await readFiles(paths, campaign.world)
        const plan = await inbox.plan(campaign, {
          files,
          everyone: {
            ticked: companions,
            kind: npc && 'npc',
            keep: conflicts === 'campaign' ? 'all' : [],
            isNear: near && near === 'update',
          },
        })
        const { importCommand } = await import('../campaign/roster/plan')
        campaign.act({ command: importCommand(plan), roller: 'app' })
        warn(nearWarnings(plan))
        const [entry] = campaign.present.recent
        if (entry) printSaved(entryText(entry))
      }),
    )

  program
    .command('export-roster <campaign>')
    .description('print the party as a roster that can be imported')
    .addOption(
      new Option('--format <format>', 'the format')
        .choices(rosterExport.shape.format.options)
        .default('json'),
    )
    .option('--npcs', 'with the NPCs')
    .action((path: string, options: RosterExport) =>
      withCampaign(path, async (campaign) => {
        process.stdout.write((await import('../campaign/roster/export')).exportRoster(campaign, options))
      }),
    )

  program
    .command('roster-template')
    .description('print a blank CSV roster for players to fill in')
    .addOption(rulesOption().makeOptionMandatory())
    .action(async ({ rules }: { rules: RulesId }) => {
      process.stdout.write((await import('../roster/own')).rosterTemplate(rules))
    })
}
