import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { z } from 'zod'
import { messageOf, Problem } from '../../api/problem'
import type { PickedTables } from '../../api/tables'
import { toText } from '../../roster/decode'
import { LIMITS } from '../../rules/core/basics/limits'
import { validationMessage } from '../../rules/core/basics/validation'
import { table, type Table } from '../../rules/core/world/table'
import { tableProblems } from '../../rules/tables/problems'
import { tablesOf } from '../../rules/tables/roll-table'
import { saveWhole } from '../../store/save-whole'
import { tableById, withItsJumps, type TableContext } from './views'

export const TABLE_FORMAT = 'wildsurge-tables'
const VERSION = 1
const MOST_MEGABYTES = 5

const header = z.object({ format: z.literal(TABLE_FORMAT), version: z.int().min(1) })
const body = z.object({ tables: z.array(table).min(1).max(LIMITS.houseTables) })

/** One table, or else all of the campaign's own. */
export async function writeTableFile(path: string, context: TableContext, id?: string): Promise<void> {
  const tables =
    id === undefined ? context.world.tables : withItsJumps(tableById(context, id), context.world.tables)
  const text = `${JSON.stringify({ format: TABLE_FORMAT, version: VERSION, rules: context.rules.id, tables }, null, 2)}\n`
  if (Buffer.byteLength(text) > MOST_MEGABYTES * 2 ** 20)
    throw new Problem(
      'too-big',
      `A table file holds at most ${MOST_MEGABYTES} MB. Export fewer tables at a time.`,
    )
  await saveWhole(path, Buffer.from(text))
}

function refusing(file: string): (why: string) => Problem {
  return (why) => new Problem('bad-file', `${file} ${why}.`)
}

/** Checks the file's shape; whether its tables can be played is for `import-tables` to say. */
export async function readTableFile(path: string): Promise<Table[]> {
  const refusal = refusing(basename(path))
  let json: unknown
  try {
    if ((await stat(path)).size > MOST_MEGABYTES * 2 ** 20)
      throw refusal(`is over the limit of ${MOST_MEGABYTES} MB`)
    json = JSON.parse(toText(await readFile(path)))
  } catch (error) {
    if (error instanceof Problem) throw error
    if (!(error instanceof SyntaxError)) throw refusal(`could not be read: ${messageOf(error)}`)
    throw refusal(
      `is not a Wildsurge table file (${error.message}). Rows from elsewhere can be pasted into a new table`,
    )
  }
  return tablesIn(json, basename(path))
}

export function tablesIn(json: unknown, file: string): Table[] {
  const refusal = refusing(file)
  const { data } = header.safeParse(json)
  if (!data) throw refusal('is not a Wildsurge table file')
  if (data.version > VERSION)
    throw refusal(`is from a newer Wildsurge (table format ${data.version}). Update to import it`)
  const parsed = body.safeParse(json)
  if (!parsed.success) throw refusal(`cannot be imported: ${validationMessage(parsed.error)}`)
  return parsed.data.tables
}

/** Leaves out each table that needs the other rule set, and so also any that jumps to one of those. */
export function playableHere(context: TableContext, offered: Table[]): PickedTables {
  const leftOut: string[] = []
  for (let tables = offered; ;) {
    const kept = tablesOf(context).filter(({ id }) => !tables.some((one) => one.id === id))
    const problems = tableProblems([...tables, ...kept], context.rules.consequence)
    const foreign = tables.flatMap((one) => {
      const found = problems.find(
        ({ table: id, code }) => id === one.id && ['consequence', 'jump'].includes(code),
      )
      return found ? [{ one, why: found.message }] : []
    })
    if (foreign.length === 0) return { tables, leftOut }
    leftOut.push(...foreign.map(({ one, why }) => `${one.name} is left out. ${why}`))
    tables = tables.filter((table) => !foreign.some(({ one }) => one === table))
  }
}
