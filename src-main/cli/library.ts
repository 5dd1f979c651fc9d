import { Option, type Command } from 'commander'
import { itemKind, type Changed, type ItemKind, type Listing } from '../api/library'
import { Problem } from '../api/problem'
import { KINDS } from '../library/kinds'
import type { Library } from '../library/library'
import { capitalised, listed, sameName } from '../rules/core/basics/words'
import { rulesId, type RulesId } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'
import { hasCode } from '../store/failure'
import { libraryOf } from './data-folder'
import { printJson, printSaved, rulesOption, warn } from './support'

interface Filter {
  kind?: ItemKind
  rules?: RulesId
}

function listings(library: Library, { kind, rules }: Filter): Listing[] {
  return (kind ? [kind] : itemKind.options).flatMap((one) =>
    (rules ? [rules] : rulesId.options).flatMap((each) => library.list(one, each)),
  )
}

function listText(all: Listing[]): string {
  const groups = Map.groupBy(all, ({ kind, rules }) => `${capitalised(kind)} (${ruleSets[rules].name})`)
  const lines = [...groups].flatMap(([heading, items]) => [
    heading,
    ...items.map(({ name, summary }) => `  ${name}${summary && `: ${summary}`}`),
  ])
  return lines.join('\n') || 'The library is empty.'
}

function theOneCalled(library: Library, name: string, filter: Filter): Listing {
  const found = listings(library, filter).filter((one) => sameName(one.name, name))
  const [first, second] = found
  if (!first) throw new Problem('no-item', `The library has nothing called "${name}".`)
  if (!second) return first
  const meanings = found.map(({ kind, rules }) => `a ${ruleSets[rules].name} ${KINDS[kind].noun}`)
  throw new Problem('ambiguous', `"${name}" is ${listed(meanings)}. Say which with --kind or --rules.`)
}

function tell({ text, warnings }: Changed): void {
  warn(warnings)
  printSaved(text)
}

export function addLibraryCommands(program: Command): void {
  const command = program
    .command('library')
    .description('the creatures, fights, tables and spells kept for all campaigns')
  const kindOption = (): Option => new Option('--kind <kind>', 'only this kind').choices(itemKind.options)
  const library = (): Library => libraryOf(program)

  command
    .command('add <files...>')
    .description(
      'add stat blocks, rosters, spell lists, tables or an export; if anything is bad, nothing changes',
    )
    .addOption(rulesOption().default('rocksfall'))
    .option('--skip-bad', 'leave out faulty items, and add the rest')
    .action(async (files: string[], options: { rules: RulesId; skipBad?: boolean }) => {
      const { importFiles } = await import('../library/import/import')
      const changed = await importFiles(library(), { files, ...options }).catch((error: unknown) => {
        if (hasCode(error, 'bad-items') && error.overridable) error.message += ' --skip-bad adds the rest.'
        throw error
      })
      tell(changed)
    })

  command
    .command('list')
    .description('list what the library holds')
    .addOption(kindOption())
    .addOption(rulesOption())
    .option('--json', 'as JSON')
    .action(({ json, ...filter }: Filter & { json?: boolean }) => {
      if (!json) return console.log(listText(listings(library(), filter)))
      const itemsOf = <Kind extends ItemKind>(kind: Kind): object[] =>
        ((filter.kind ?? kind) === kind ? library().all(kind) : [])
          .filter(({ rules }) => (filter.rules ?? rules) === rules)
          .map((item) => ({ ...item, summary: KINDS[kind].summary(item) }))
      printJson(Object.fromEntries(itemKind.options.map((kind) => [kind, itemsOf(kind)])))
    })

  command
    .command('remove <name>')
    .description('remove one item')
    .addOption(kindOption())
    .addOption(rulesOption())
    .action(async (name: string, filter: Filter) => {
      tell(await library().remove([theOneCalled(library(), name, filter)]))
    })

  command
    .command('undo')
    .description('take back the latest change to the library')
    .action(async () => tell(await library().undo()))

  command
    .command('redo')
    .description('make again the change that was last taken back')
    .action(async () => tell(await library().redo()))

  command
    .command('export')
    .description('print the whole library as JSON that "library add" reads')
    .action(async () => {
      process.stdout.write((await import('../library/exchange')).writeExport(library()))
    })

  command
    .command('restore')
    .description('replace a damaged or lost library with its latest good backup')
    .action(async () => printSaved(await library().restore()))
}
