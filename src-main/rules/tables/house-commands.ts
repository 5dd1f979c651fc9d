import { z } from 'zod'
import { command } from '../core/engine/command'
import { LIMITS } from '../core/basics/limits'
import { context, emit, refuse, secretly, type Rule } from '../core/engine/rule'
import { say, title } from '../core/engine/narrate'
import { id } from '../core/basics/values'
import { plural } from '../core/basics/words'
import { tableProblems } from './problems'
import { tablesOf } from './roll-table'
import { table, type Table } from '../core/world/table'
import { dieText } from '../core/world/table-dice'

const MOST_TOLD = 3

/** Looks at the tables as the action has left them; a refusal takes the whole action back. */
function* insistOnSoundTables(lead: string): Rule {
  const present = yield* context()
  const tables = tablesOf(present)
  const problems = tableProblems(tables, present.rules.consequence)
  if (problems.length === 0) return
  const told = problems
    .slice(0, MOST_TOLD)
    .map(({ table, code, message }) =>
      code === 'loop' ? message : `${tables.find(({ id }) => id === table)?.name}: ${message}`,
    )
  const more = problems.length > MOST_TOLD ? [`And ${problems.length - MOST_TOLD} more.`] : []
  yield* refuse('bad-table', [lead, ...told, ...more].join(' '))
}

function* save(tables: readonly Table[]): Rule {
  const { world, rules } = yield* context()
  const before = tablesOf({ world, rules })
  if (new Set(tables.map(({ id }) => id)).size < tables.length)
    yield* refuse('bad-table', 'Two of these tables have the same id.')
  for (const saved of tables) {
    const old = before.find(({ id }) => id === saved.id)
    // The rules read a natural 1 or 20 from some of them.
    if (typeof saved.die === 'string' && rules.tables(world).some(({ id }) => id === saved.id))
      yield* refuse('bad-table', `${saved.name} is one of the rules’ own tables, which roll one die.`)
    yield* emit({
      type: 'table-saved',
      table: { ...saved, rows: saved.rows.toSorted((a, b) => a.from - b.from) },
    })
    const place = old ? `, in place of the earlier ${old.name}` : ''
    yield* say(`${saved.name}: ${dieText(saved.die)}, ${plural(saved.rows.length, 'row')}${place}`)
  }
  if ((yield* context()).world.tables.length > LIMITS.houseTables)
    yield* refuse('too-many', `A campaign holds at most ${LIMITS.houseTables} tables of its own.`)
  yield* insistOnSoundTables('Nothing was saved.')
}

function* remove(ref: string): Rule {
  const { world, rules } = yield* context()
  const found = world.tables.find(({ id }) => id === ref)
  if (!found) return yield* refuse('no-table', `This campaign has no table of its own called "${ref}".`)
  const done = rules.tables(world).some(({ id }) => id === found.id) ? 'restored' : 'deleted'
  yield* title(`${found.name} is ${done}`)
  yield* emit({ type: 'table-removed', id: found.id })
  yield* insistOnSoundTables(`${found.name} cannot be ${done}, as it would leave this:`)
}

/** Writing tables is the GM's preparation, so the players hear nothing of it. */
export const houseTableCommands = [
  command('save-table', { table }, function* (args): Rule {
    yield* secretly(title(`${args.table.name} is saved`))
    yield* secretly(save([args.table]))
  }),
  /** Several at once, as they may jump to each other. */
  command(
    'import-tables',
    { tables: z.array(table).min(1).max(LIMITS.houseTables) },
    function* ({ tables }): Rule {
      yield* secretly(
        title(tables.length > 1 ? `${tables.length} tables are imported` : `${tables[0]?.name} is imported`),
      )
      yield* secretly(save(tables))
    },
  ),
  command('remove-table', { table: id }, (args) => secretly(remove(args.table))),
] as const
