import { context, emit, refuse, type Context, type Rule } from '../core/engine/rule'
import { say } from '../core/engine/narrate'
import { sum, type Part } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import { rowAt, type Hit, type Table } from '../core/world/table'
import { diceText } from '../core/basics/dice'
import { parseDice } from '../core/basics/amount'
import { roll } from '../dice/roll'
import { diceOf } from '../core/world/table-dice'

/** The built-in tables, with this campaign's edits in their place, then its house tables. */
export function tablesOf({ world, rules }: Omit<Context, 'override'>): Table[] {
  const builtIn = rules.tables(world)
  return [
    ...builtIn.map((table) => world.tables.find(({ id }) => id === table.id) ?? table),
    ...world.tables.filter((table) => !builtIn.some(({ id }) => id === table.id)),
  ]
}

export function findTable(tables: readonly Table[], ref: string): Table | undefined {
  return (
    tables.find(({ id }) => id === ref) ??
    tables.find(({ id, name }) => sameName(id, ref) || sameName(name, ref))
  )
}

function* rollInline(text: string, who: string | null): Rule<string> {
  let result = ''
  for (const piece of text.split(/(\[{1,2}[^[\]]{2,20}\]{1,2})/)) {
    const dice = piece.startsWith('[') && parseDice(piece.replace(/[[\]]/g, ''))
    result += dice
      ? (yield* roll({ who, purpose: 'inline dice', label: 'Dice in the row', dice })).total
      : piece
  }
  return result
}

/** Dice of unlike sides are thrown one kind after another, and the last throw adds them all up. */
function* throwFor({ id, name, die }: Table, who: string | null, modifiers: Part[]): Rule<number> {
  const terms = diceOf(die)
  const thrown: Part[] = []
  let total = 0
  for (const dice of terms) {
    const parts = dice === terms.at(-1) ? [...thrown, ...modifiers] : []
    total = (yield* roll({ who, purpose: `table ${id}`, label: name, dice, parts })).total
    thrown.push({ label: diceText(dice), amount: total })
  }
  return total
}

interface TableRoll {
  who: string | null
  /** Added to the first roll only: a modifier never carries over a jump. */
  parts?: Part[]
  /** Look this number up instead of rolling the first die. */
  lookUp?: number
  /** Inside a "roll twice". */
  multiplied?: boolean
}

/** Rolls a table and follows every jump. Gives back the rows that have something to say; it applies none. */
export function* rollTable(
  ref: string,
  { who, parts = [], lookUp, multiplied = false }: TableRoll,
): Rule<Hit[]> {
  const tables = tablesOf(yield* context())
  const table = findTable(tables, ref)
  if (!table)
    return yield* refuse(
      'no-table',
      `There is no table "${ref}". There are: ${tables.map(({ id }) => id).join(', ')}.`,
    )
  const total = lookUp === undefined ? yield* throwFor(table, who, parts) : lookUp + sum(parts)
  const row = rowAt(table, total)
  const text = yield* rollInline(row.text, who)
  const ruling = total > row.to || total < row.from ? table.ruling : row.ruling
  yield* emit({
    type: 'row-hit',
    who,
    table: table.id,
    tableName: table.name,
    total,
    text,
    ...(ruling && { ruling }),
  })
  const hit = { table, row, total, text }
  if (!row.jump) return [hit]
  const { times = 1 } = row.jump
  if (multiplied && times > 1) {
    yield* say('That result does not count a second time: rolled again', { who })
    return yield* rollTable(table.id, { who, multiplied })
  }
  const hits = row.consequences?.length ? [hit] : []
  for (let time = 0; time < times; time++)
    hits.push(...(yield* rollTable(row.jump.table, { who, multiplied: multiplied || times > 1 })))
  return hits
}
