import { beforeAll, expect, test } from 'vitest'
import { stream, throwDice } from '../../src-main/campaign/seeded-dice'
import { loadTray, throwTray } from '../../src-main/campaign/tray'
import { d } from '../../src-main/rules/core/basics/dice'

const ten = (seed, draw) => throwDice(d(20, 10), stream(seed, draw))

test('a seed gives the same dice in every release', () => {
  expect(ten('wildsurge', 1)).toMatchInlineSnapshot(`
    [
      5,
      4,
      8,
      9,
      6,
      8,
      1,
      5,
      11,
      15,
    ]
  `)
})

test.each([
  [
    ['1', 1],
    ['11', 1],
  ],
  [
    ['1', 11],
    ['11', 1],
  ],
  [
    ['a', 1],
    ['a', 2],
  ],
  [
    ['é', 1],
    ['ǩ', 1],
  ],
])('streams %j and %j differ', (one, other) => {
  expect(ten(...one)).not.toEqual(ten(...other))
})

function chiSquared(faces, sides) {
  const expected = faces.length / sides
  const counts = Array(sides).fill(0)
  for (const face of faces) counts[face - 1]++
  expect(counts).toHaveLength(sides)
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0)
}

// The 0.999 quantiles of χ² with sides − 1 degrees of freedom.
test.each([
  [4, 16.27],
  [6, 20.52],
  [10, 27.88],
  [20, 43.82],
  [100, 148.23],
])('a d%i is uniform along one stream, and across the first dice of many', (sides, limit) => {
  expect(chiSquared(throwDice(d(sides, 100_000), stream('along', 1)), sides)).toBeLessThan(limit)
  const firsts = Array.from({ length: 10_000 }, (_, draw) => throwDice(d(sides), stream('across', draw))[0])
  expect(chiSquared(firsts, sides)).toBeLessThan(limit)
})

beforeAll(loadTray)

test('the tray keeps the highest three of four', () => {
  const [, faces, total] = /^\[(.*)\] = (\d+)$/.exec(throwTray('4d6kh3', stream('tray', 1)))
  const sorted = faces
    .split(', ')
    .map((face) => parseInt(face))
    .sort()
  expect([sorted.length, Number(total)]).toEqual([4, sorted[1] + sorted[2] + sorted[3]])
})

test.each([
  ['D20 + 3', 4, 23],
  ['d%', 1, 100],
  ['2d4 − 1', 1, 7],
])('the tray’s "%s" runs from %i to %i', (notation, least, most) => {
  const random = stream('tray', 2)
  const totals = Array.from({ length: 1500 }, () => Number(throwTray(notation, random).split(' = ')[1]))
  expect([Math.min(...totals), Math.max(...totals)]).toEqual([least, most])
})

test('the tray rolls on the campaign’s stream', () => {
  expect(throwTray('10d100', stream('tray', 3))).toBe(throwTray('10d100', stream('tray', 3)))
})

test.each([
  ['fireball', 'is not dice notation'],
  ['d6/0', 'is not dice notation'],
  ['101d6', 'at most 100 dice'],
  ['d1001', 'at most 100 dice'],
  ['(9^9)d6', 'plain numbers'],
  ['(((((1d6)))))', 'brackets'],
])('the tray refuses "%s"', (notation, message) => {
  expect(() => throwTray(notation, stream('tray', 4))).toThrow(message)
})
