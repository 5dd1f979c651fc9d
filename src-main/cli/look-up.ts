import type { Command } from 'commander'
import { Problem } from '../api/problem'
import { percent } from '../rules/core/basics/words'
import { newWorld } from '../rules/core/world/world'
import { plainOdds as redAgeOdds } from '../rules/red-age'
import { plainOdds as rocksfallOdds } from '../rules/rocksfall'
import { ruleSets } from '../rules/rule-sets'
import { findTable } from '../rules/tables/roll-table'
import { rowAt } from '../rules/core/world/table'
import { dieText, shownTotal } from '../rules/core/world/table-dice'
import { printJson, wholeNumber } from './support'

function showTable(
  ref: string,
  { roll, modifier, json }: { roll?: number; modifier: number; json?: boolean },
): void {
  const tables = Object.values(ruleSets).flatMap((rules) => rules.tables(newWorld(rules.id, '')))
  const table = findTable(tables, ref)
  if (!table)
    throw new Problem(
      'no-table',
      `There is no table "${ref}". There are: ${tables.map(({ id }) => id).join(', ')}.`,
    )
  const { id, name, die } = table
  if (roll === undefined) {
    const rows = table.rows.map(({ from, to, text }) => ({ from, to, text }))
    if (json) return printJson({ id, name, die, rows })
    return console.log(
      [
        name,
        ...rows.map(
          ({ from, to, text }) => `${(from === to ? `${from}` : `${from}–${to}`).padEnd(8)}${text}`,
        ),
      ].join('\n'),
    )
  }
  const face = shownTotal(die, roll)
  if (face === null)
    throw new Problem('bad-input', `A ${dieText(die)} cannot show ${roll}. Put any bonus in --modifier.`)
  const total = face + modifier
  const { from, to, text } = rowAt(table, total)
  if (json) printJson({ id, total, from, to, text })
  else console.log(`${name}, ${total}: ${text}`)
}

function showOdds(odds: object, json: boolean | undefined): void {
  if (json) return printJson(odds)
  for (const [key, value] of Object.entries(odds)) {
    console.log(
      `${key.padEnd(20)}${typeof value === 'number' && key !== 'dc' && key !== 'penalty' ? percent(value) : value}`,
    )
  }
}

export function addLookUpCommands(program: Command): void {
  program
    .command('table <id>')
    .description('print a built-in table, or look a roll up in it')
    .option('--roll <n>', 'what the die shows (00 is 100)', wholeNumber(0, 1000))
    .option('--modifier <n>', 'added to the roll', wholeNumber(-1000, 1000), 0)
    .option('--json', 'as JSON')
    .action(showTable)

  const odds = program.command('odds').description('exact odds of a cast')
  odds
    .command('rocksfall')
    .description('a plain caster below maximum strain')
    .requiredOption('--bmb <n>', 'base magic bonus', wholeNumber(0, 100))
    .requiredOption('--int-mod <n>', 'Intelligence modifier', wholeNumber(-5, 40))
    .requiredOption('--source <n>', 'Source spent', wholeNumber(0, 200))
    .option('--strain <n>', 'strain carried', wholeNumber(0, 40), 0)
    .option('--json', 'as JSON')
    .action(({ json, ...caster }: Parameters<typeof rocksfallOdds>[0] & { json?: boolean }) =>
      showOdds(rocksfallOdds(caster), json),
    )
  odds
    .command('red-age')
    .description('an overcast')
    .requiredOption('--power <n>', 'the spell’s Power', wholeNumber(0, 30))
    .requiredOption('--prof <n>', 'the caster’s PROF', wholeNumber(0, 20))
    .requiredOption('--instruments <n>', 'Instruments in use', wholeNumber(0, 16))
    .option('--focus-short <n>', 'Focus lacking', wholeNumber(0, 100), 0)
    .option('--mana-short <n>', 'mana lacking', wholeNumber(0, 1000), 0)
    .option('--prior <n>', 'overcasts since the last Long Rest', wholeNumber(0, 100), 0)
    .option('--advantage <n>', '+A, or +D when negative', wholeNumber(-20, 20), 0)
    .option('--json', 'as JSON')
    .action(({ json, ...cast }: Parameters<typeof redAgeOdds>[0] & { json?: boolean }) =>
      showOdds(redAgeOdds(cast), json),
    )
}
