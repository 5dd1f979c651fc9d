import { expect, test } from 'vitest'
import { chances, kesh } from './party'

const price = (severity, instability = 0) => ({ consequences: [{ kind: 'price', severity, instability }] })
const again = (table, times = 1) => ({ jump: { table, times } })

/** Rows of equal width. */
function table(id, die, rows) {
  const width = die / rows.length
  return {
    id,
    name: id,
    die,
    rows: rows.map((row, index) => ({
      from: index * width + 1,
      to: (index + 1) * width,
      text: 'A row',
      ...row,
    })),
  }
}

const omens = table('omens', 4, [price('terminal', 3), price('moderate'), {}, {}])

// The chances are of no price, then Moderate, Serious, Brutal and Terminal.
test.each([
  { how: 'to another table', low: again('omens'), odds: [0.25, 0.125, 0.5, 0, 0.125], warps: '14.6%' },
  { how: 'back to itself', low: again('overcasting'), odds: [0, 0, 1, 0, 0], warps: '16.7%' },
  {
    how: 'to a roll made twice',
    low: again('omens', 2),
    odds: [0.125, 0.1875, 0.5, 0, 0.1875],
    warps: '17.7%',
  },
  { how: 'back to itself, twice', low: again('overcasting', 2), odds: [0, 0, 1, 0, 0], warps: '16.7%' },
  {
    how: 'from a row with a price of its own',
    low: { ...price('brutal'), ...again('omens') },
    odds: [0, 0, 0.5, 0.5, 0],
    warps: '8.3%',
  },
])('the odds follow a jump $how', ({ low, odds, warps }) => {
  const game = kesh({ instruments: 'Implement, Raiment, Familiar, Patron, Order' })
  game.do({ type: 'import-tables', tables: [omens, table('overcasting', 20, [low, price('serious', 1)])] })
  const forecast = game.forecast({ type: 'cast', who: 'Kesh', power: 4 })
  expect(chances(forecast)).toEqual(odds)
  expect(forecast.summary).toBe(`Overcasts with no penalty, warps ${warps}`)
})
