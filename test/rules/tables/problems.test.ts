import fc from 'fast-check'
import { expect, test } from 'vitest'
import { redAge } from '../../../src-main/rules/red-age'
import { tableProblems } from '../../../src-main/rules/tables/problems'
import { tableOf } from './build'

const problems = (...tables) => tableProblems(tables, redAge.consequence)
const messages = (...tables) => problems(...tables).map(({ message }) => message)

test.each([
  {
    name: 'rows out of order',
    rows: [
      [4, 6],
      [1, 3],
    ],
    told: [],
  },
  {
    name: 'rows past both ends',
    rows: [
      [-2, 0],
      [1, 6],
      [7, 9],
    ],
    told: [],
  },
  { name: 'a gap at the start', rows: [[3, 6]], told: ['Gap: no row covers 1–2.'] },
  {
    name: 'a gap in the middle',
    rows: [
      [1, 2],
      [4, 6],
    ],
    told: ['Gap: no row covers 3.'],
  },
  { name: 'a gap at the end', rows: [[1, 5]], told: ['Gap: no row covers 6.'] },
  {
    name: 'a gap that only a modifier reaches',
    rows: [
      [1, 6],
      [9, 9],
    ],
    told: ['Gap: no row covers 7–8.'],
  },
  {
    name: 'an overlap',
    rows: [
      [1, 4],
      [3, 6],
    ],
    told: ['Overlap: more than one row covers 3–4.'],
  },
  {
    name: 'a row inside another',
    rows: [
      [1, 6],
      [2, 2],
    ],
    told: ['Overlap: more than one row covers 2.'],
  },
  { name: 'a backwards range', rows: [[6, 1]], told: ['The range 6–1 runs backwards.'] },
  {
    name: 'a jump to nowhere',
    rows: [[1, 6, 'z']],
    told: ['Row 1–6 jumps to "z", and there is no such table.'],
  },
])('a d6 table with $name', ({ rows, told }) => {
  expect(messages(tableOf('a', 6, ...rows))).toEqual(told)
})

test.each([
  { name: 'no words', row: { text: ' ' }, told: /needs some words/ },
  { name: 'too many dice', row: { text: '[101d6] rats' }, told: /\[101d6\] cannot be rolled/ },
  {
    name: 'an unknown consequence',
    row: { consequences: [{ kind: 'explode' }] },
    told: /explode: this rule set has no such/,
  },
  {
    name: 'a bad amount',
    row: { consequences: [{ kind: 'damage', amount: 'lots' }] },
    told: /damage: amount: needs a whole number/,
  },
])('a row with $name is named', ({ row, told }) => {
  const table = tableOf('a', 2, [1, 1], [2, 2])
  Object.assign(table.rows[1], row)
  expect(problems(table)).toMatchObject([{ table: 'a', row: 1, message: expect.stringMatching(told) }])
})

test('two tables cannot share a name', () => {
  const twin = { ...tableOf('b', 2, [1, 2]), name: 'table A' }
  expect(problems(tableOf('a', 2, [1, 2]), twin).map(({ code }) => code)).toEqual(['name', 'name'])
})

test.each([
  { name: 'rolls itself again for ever', tables: [tableOf('a', 2, [1, 2, 'a'])], told: /no way out/ },
  {
    name: 'trades rolls with another',
    tables: [tableOf('a', 2, [1, 2, 'b']), tableOf('b', 2, [1, 2, 'a'])],
    told: /Table a and Table b/,
  },
  {
    name: 'has a way out that needs a modifier',
    tables: [tableOf('a', 2, [1, 2, 'a'], [3, 3])],
    told: /no way out/,
  },
  { name: 'only ever rolls twice', tables: [tableOf('a', 2, [1, 2, 'a', 2])], told: /no way out/ },
  {
    name: 'rolls twice on a table that can only roll twice',
    tables: [
      tableOf('a', 2, [1, 1], [2, 2, 'b', 2]),
      tableOf('b', 2, [1, 2, 'c', 2]),
      tableOf('c', 2, [1, 2]),
    ],
    told: /“roll twice” never ends on Table b/,
  },
  {
    name: 'ends once in a thousand rolls',
    tables: [tableOf('a', 1000, [1, 1], [2, 1000, 'a'])],
    told: /hardly ever end/,
  },
])('a table that $name is a loop', ({ tables, told }) => {
  expect(messages(...tables)).toEqual([expect.stringMatching(told)])
})

test.each([
  {
    name: 'leaves by another table',
    tables: [tableOf('a', 2, [1, 2, 'b']), tableOf('b', 2, [1, 1, 'a'], [2, 2])],
  },
  { name: 'mostly rolls four times more', tables: [tableOf('a', 4, [1, 1], [2, 4, 'a', 4])] },
  { name: 'ends once in twenty rolls', tables: [tableOf('a', 20, [1, 1], [2, 20, 'a'])] },
])('a loop that $name is sound', ({ tables }) => {
  expect(messages(...tables)).toEqual([])
})

test('gaps and overlaps are found exactly when some total has no row or several', () => {
  const range = fc
    .tuple(fc.integer({ min: -1, max: 6 }), fc.nat(3))
    .map(([from, more]) => [from, from + more])
  fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 4 }), (rows) => {
      const [least, most] = [Math.min(1, ...rows.flat()), Math.max(4, ...rows.flat())]
      const counts = Array.from(
        { length: most - least + 1 },
        (_, step) => rows.filter(([from, to]) => from <= least + step && least + step <= to).length,
      )
      const codes = problems(tableOf('a', 4, ...rows)).map(({ code }) => code)
      expect(codes.includes('gap')).toBe(counts.includes(0))
      expect(codes.includes('overlap')).toBe(counts.some((count) => count > 1))
    }),
    { seed: 1, numRuns: 500 },
  )
})
