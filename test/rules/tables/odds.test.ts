import fc from 'fast-check'
import { expect, test } from 'vitest'
import { endings, rowChances } from '../../../src-main/rules/tables/table-odds'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { tableProblems } from '../../../src-main/rules/tables/problems'
import { Game } from '../../support/game'
import { tableOf } from './build'

function rowFor({ rows }, total) {
  return (
    rows.find(({ from, to }) => from <= total && total <= to) ??
    (total < rows[0].from ? rows[0] : rows.at(-1))
  )
}

const faces = ({ die }) => Array.from({ length: die }, (_, face) => face + 1)

test.each(Object.values(ruleSets))('each row of $name has the chance that counting faces gives', (rules) => {
  for (const table of rules.tables(new Game(rules).world)) {
    for (const modifier of [-200, -7, -1, 0, 1, 4, 19, 200]) {
      const counted = table.rows.map(
        (row) => faces(table).filter((face) => rowFor(table, face + modifier) === row).length / table.die,
      )
      expect(rowChances(table, modifier), `${table.id} ${modifier}`).toEqual(counted)
    }
  }
})

test.each([
  ['2d6', [6, 6], 0],
  ['3d6', [6, 6, 6], 0],
  ['d8+d12', [8, 12], 0],
  ['2d4+1', [4, 4], 1],
])('each row of a table on %s has the chance that counting throws gives', (die, sides, bonus) => {
  const totals = sides.reduce(
    (sums, one) => sums.flatMap((sum) => faces({ die: one }).map((face) => sum + face)),
    [bonus],
  )
  const table = tableOf('sum', die, [totals[0], 4], [5, 5], [6, 7], [8, totals.at(-1)])
  for (const modifier of [-30, -2, 0, 3]) {
    const share = (row) =>
      totals.filter((total) => rowFor(table, total + modifier) === row).length / totals.length
    expect(rowChances(table, modifier)).toEqual(table.rows.map(share))
  }
})

/** Follows every face of every die for many rolls, adding up where they stop. */
function followed(tables) {
  const stopped = new Map()
  let rolling = new Map([[tables[0], 1]])
  for (let roll = 0; roll < 800; roll++) {
    const next = new Map()
    for (const [table, chance] of rolling) {
      for (const row of faces(table).map((face) => rowFor(table, face))) {
        const [into, key] = row.jump ? [next, tables.find(({ id }) => id === row.jump.table)] : [stopped, row]
        into.set(key, (into.get(key) ?? 0) + chance / table.die)
      }
    }
    rolling = next
  }
  return stopped
}

test('where a chain of jumps ends matches following every face', () => {
  const jumps = fc.tuple(...Array(3).fill(fc.constantFrom(undefined, 'a', 'b', 'c')))
  fc.assert(
    fc.property(fc.tuple(jumps, jumps, jumps), (all) => {
      const tables = all.map(([x, y, z], index) => tableOf('abc'[index], 6, [1, 1, x], [2, 3, y], [4, 6, z]))
      fc.pre(tableProblems(tables, ruleSets['red-age'].consequence).length === 0)
      const stopped = followed(tables)
      const ends = endings(tables, 'a')
      expect(ends.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9)
      for (const { row, chance } of ends) expect(chance).toBeCloseTo(stopped.get(row), 9)
    }),
    { seed: 2, numRuns: 60 },
  )
})
