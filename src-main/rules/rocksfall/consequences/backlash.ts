import { memo } from '../../core/basics/memo'
import { say, tally } from '../../core/engine/narrate'
import { choose, type Context, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import type { Hit, Table } from '../../core/world/table'
import type { Delivered } from '../../resolver/deliver'
import { rollTable, tablesOf } from '../../tables/roll-table'
import { endings } from '../../tables/table-odds'
import { isManifest } from '../caster'
import { GAP_3B } from '../rulings'
import { character } from '../sheet'
import type { Landing } from '../stored'
import { applyRows } from './rows'

const BACKLASH_TABLES = ['2A', '2B', '2C'] as const
type BacklashTable = (typeof BACKLASH_TABLES)[number]

/** The smallest miss of each of Table 1's columns. */
export const MISSES = [1, 5, 9] as const

/** Table 1: by the least Source of each row, the table for each size of miss. */
export const TABLE_1: readonly { from: number; label: string; tables: readonly BacklashTable[] }[] = [
  { from: 0, label: '1–4', tables: ['2A', '2A', '2B'] },
  { from: 5, label: '5–8', tables: ['2A', '2B', '2B'] },
  { from: 9, label: '9–12', tables: ['2A', '2B', '2C'] },
  { from: 13, label: '13+', tables: ['2B', '2C', '2C'] },
]

/** With no miss at all, which is a natural 1 that met the DC, it is the mildest. */
export function backlashTable(source: number, miss: number): BacklashTable {
  const column = MISSES.findLastIndex((least) => miss >= least)
  return TABLE_1.findLast(({ from }) => source >= from)?.tables[column] ?? '2A'
}

/** Mildest first. An edited table can send a backlash "elsewhere". */
const GRADES = ['mild', 'moderate', 'elsewhere', 'severe', 'death'] as const
export type Grades = Record<(typeof GRADES)[number], number>

function gradeOf({ table, row }: Pick<Hit, 'table' | 'row'>): number {
  if (row.consequences?.some(({ kind }) => kind === 'death')) return GRADES.indexOf('death')
  return GRADES.indexOf(
    ({ '2A': 'mild', '2B': 'moderate', '2C': 'severe' } as const)[table.id] ?? 'elsewhere',
  )
}

function wordsOf(hits: readonly Hit[]): string {
  return hits.map(({ text }) => text).join(' ')
}

function onlyAltersSpell(hits: readonly Hit[]): boolean {
  return hits.every(
    ({ row }) =>
      row.consequences?.length && row.consequences.every(({ kind }) => kind === 'spell' || kind === 'delay'),
  )
}

function* manifestsPick(who: string, table: string, failed: boolean): Rule<Hit[]> {
  const first = yield* rollTable(table, { who })
  const second = yield* rollTable(table, { who })
  const worst = (hits: Hit[]): number => Math.max(...hits.map(gradeOf))
  const harmless = (hits: Hit[]): boolean => failed && onlyAltersSpell(hits)
  const option = (value: string, hits: Hit[]): { value: string; label: string; detail: string } => ({
    value,
    label: wordsOf(hits),
    detail: [
      ...hits.map(({ table, total }) => `${total} on ${table.name}`),
      ...(harmless(hits) ? ['no effect, as the spell failed'] : []),
    ].join(' · '),
  })
  const picked = yield* choose(
    { who, purpose: 'backlash', label: `Which backlash does ${(yield* character(who)).name} take?` },
    {
      type: 'one',
      options: [option('first', first), option('second', second)],
      suggested:
        (worst(second) - worst(first) || Number(harmless(first)) - Number(harmless(second))) < 0
          ? 'second'
          : 'first',
    },
  )
  const taken = picked === 'first' ? first : second
  yield* say(`The Manifest takes the ${picked}: ${wordsOf(taken)}`, { who, ruling: 'manifest' })
  return taken
}

export function* backlash(
  who: string,
  table: BacklashTable,
  spell: Landing | null,
): Rule<Delivered | undefined> {
  const hits = isManifest(yield* character(who))
    ? yield* manifestsPick(who, table, spell === null)
    : yield* rollTable(table, { who })
  yield* tally(who, 'backlash', wordsOf(hits))
  return yield* applyRows(hits, who, spell)
}

const solved = memo((_: Table[]) => new Map<string, number[]>())

/** The chance of each grade. Solving the loops is the dearest part of a forecast, so it is done once. */
function gradeChances(start: Context, table: string): number[] {
  const known = solved(start.world.tables)
  const key = `${table} ${setting(start.world, GAP_3B)}`
  let chances = known.get(key)
  if (!chances) {
    const all = endings(tablesOf(start), table)
    chances = GRADES.map((_, grade) =>
      all.reduce((total, one) => total + (gradeOf(one) === grade ? one.chance : 0), 0),
    )
    known.set(key, chances)
  }
  return chances
}

/** Where a backlash ends, given the chance of starting on each table. Of several rolls the mildest is kept. */
export function backlashEnds(start: Context, startsOn: (table: string) => number, rolls: number): Grades {
  const ends: Grades = { mild: 0, moderate: 0, elsewhere: 0, severe: 0, death: 0 }
  for (const table of BACKLASH_TABLES) {
    if (startsOn(table) === 0) continue
    const chances = gradeChances(start, table)
    const atLeast = (grade: number): number => chances.slice(grade).reduce((a, b) => a + b, 0) ** rolls
    GRADES.forEach((name, grade) => (ends[name] += startsOn(table) * (atLeast(grade) - atLeast(grade + 1))))
  }
  return ends
}
