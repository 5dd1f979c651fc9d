import { expect, test } from 'vitest'
import { spellOffers } from '../../src-main/campaign/spells/offers'
import { rocksfall } from '../../src-main/rules/rocksfall'
import { Game } from '../support/game'

const table = () =>
  new Game(rocksfall).add('Ana', { level: 5, bmb: 9, int: 16, con: 14, source: 20 }).add('Bo', { maxHp: 9 })

function offers(game, words) {
  const context = { world: game.world, rules: rocksfall, library: { spells: [], trouble: null } }
  return spellOffers(context, words, game.creature('Ana'))
}

test.each([
  ['has', { name: 'Haste', aimedAt: 'allies', mostTargets: 5 }],
  ['hold p', { name: 'Hold Person', aimedAt: 'foes', mostTargets: 1 }],
  ['glit', { name: 'Glitterdust', aimedAt: 'foes', mostTargets: null }],
])('“%s” offers the likeliest spell first, and the bare words last', (words, first) => {
  const found = offers(table(), words)
  expect(found[0]).toMatchObject(first)
  expect(found.at(-1)).toMatchObject({ name: words, entry: null })
})

test('a spell cast before comes first, with its targets', () => {
  const game = table().do({
    type: 'cast',
    who: 'Ana',
    spell: 'Haste',
    resolve: true,
    targets: ['Bo'],
    dice: [20],
  })
  expect(offers(game, 'h')[0]).toMatchObject({ name: 'Haste', last: { targets: [game.creature('Bo').id] } })
})

test('a book that is off offers nothing, even a spell cast before, until it is on again', () => {
  const game = table().do({ type: 'cast', who: 'Ana', spell: 'Longshot', dice: [20] })
  const names = () => offers(game, 'longs').map(({ name }) => name)
  game.do({ type: 'set-ruling', id: 'ultimate-combat', value: 'off' })
  expect(names()).toEqual(['Longstrider', 'longs'])
  game.do({ type: 'set-ruling', id: 'ultimate-combat', value: 'on' })
  expect(names()).toEqual(['Longshot', 'Longstrider', 'longs'])
})
