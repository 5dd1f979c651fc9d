import { expect, test } from 'vitest'
import { lineText, entryText } from '../../../src-main/rules/core/journal/lines'
import { cast, kesh, withCaster } from './party'

const lines = (events) => entryText(events).lines.map(lineText)

test('every line of a group overcast says whose it is', () => {
  const game = cast(withCaster(kesh(), 'Vey'), {
    power: 4,
    helpers: [{ who: 'Vey', mana: 2 }],
    dice: [10, 1, 17, 5],
    choices: ['Wracked', 'Wracked'],
  })
  expect(lines(game.events).filter((line) => !/^(Kesh|Vey)\b/.test(line))).toEqual([])
  expect(lines(game.events)).toContain('Kesh: Drain 0 → 59')
})

test('a rest’s preview files recovery under the rest’s end, and goes on past every roll', () => {
  const game = kesh({ drain: 5, gnosis: 2, overdrawn: 1 })
  cast(game, { spell: 'Light', power: 1, lasts: '2 hours' })
  game.do({ type: 'second-sight', who: 'Kesh', depth: 'study', power: 1 })
  const long = game.forecast({ type: 'rest', kind: 'long' })
  expect(lines(long.certain)).toEqual([
    'At Day 1 · 10:00:00',
    'Kesh: Light ends',
    'After 8 h it is Day 1 · 16:00:00',
    'Kesh: Mana 13 → 17 · Reserve 17 → 13',
  ])
  expect(long.notes).toHaveLength(2)
  expect(lines(game.forecast({ type: 'rest', kind: 'extended' }).certain).slice(-2)).toEqual([
    'After 7 days it is Day 8 · 08:00:00',
    'Kesh: Mana 13 → 17',
  ])
})
