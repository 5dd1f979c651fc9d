import fc from 'fast-check'
import { expect, test } from 'vitest'
import { endings, rowChances } from '../../../src-main/rules/odds/table-odds'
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
