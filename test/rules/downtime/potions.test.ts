import { expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { Game } from '../../support/game'

const HERBALIST = {
  class: 'Herbalist',
  level: 6,
  int: 16,
  maxHp: 30,
  fos: 20,
  roots: 12,
  skills: 'Craft (alchemy) +10',
}
const still = () =>
  new Game(rocksfall).add('Ana', HERBALIST).add('Bo', { level: 2, dex: 10, ac: 10, maxHp: 20 })
const read = (game, ...keys) => keys.map((key) => game.value('Ana', key))
const brew = { type: 'brew', who: 'Ana', spell: 'cats grace' }
const GRACE = "Cat's Grace (CL 6)"

test.each([
  { name: 'worked case 40: a near miss, then a potion', dice: [3, 1, 2, 11], then: [14, 27, GRACE] },
  { name: 'a near miss, then Craft fails', dice: [3, 1, 2, 10], then: [14, 27, ''] },
  { name: 'a miss by 5', dice: [1, 4, 4], then: [14, 22, ''] },
  { name: 'a clean brew', dice: [6, 7], then: [14, 30, GRACE] },
])('$name', ({ dice, then }) => {
  expect(read(still().do({ ...brew, dice }), 'fos', 'hp', 'potions', 'strain')).toEqual([...then, 0])
})

test('the cost, the odds and the risk come first', () => {
  const { summary, bars } = still().forecast(brew)
  expect(summary).toBe('6 doses · 25% risk of an explosion, for 2d4')
  expect(bars.map(({ chance }) => Number(chance.toFixed(6)))).toEqual([0.525, 0.1, 0.225, 0.15])
})

test.each([
  [{ spell: 'Cure Light Wounds' }, 'prohibited'],
  [{ who: 'Bo' }, 'not-a-herbalist'],
  [{ spell: 'Foresight' }, 'not-enough-fos'],
  [{ spell: 'Gruel' }, 'no-spell'],
])('brewing %j is refused as %s', (line, code) => {
  expect(still().refusal({ ...brew, ...line }).code).toBe(code)
})

test('a potion is handed over, and acts on its drinker at the brewer’s level, with its metamagic', () => {
  const game = still().do({ ...brew, metamagic: ['Extend'], dice: [20, 20] })
  game.do({ type: 'give-potion', from: 'Ana', who: 'Bo', spell: "Cat's Grace" })
  expect([...read(game, 'fos', 'potions'), game.card('Bo').chips[0].text]).toEqual([
    13,
    '',
    "Potion: Cat's Grace",
  ])
  game.do({ type: 'drink', who: 'Bo', spell: "cat's grace" })
  expect([game.fact('Bo', 'AC').value, game.effects('Bo')[0].ends.seconds - game.world.clock]).toEqual([
    '12',
    720,
  ])
  expect(game.refusal({ type: 'drink', who: 'Bo', spell: "cat's grace" }).code).toBe('no-potion')
})

test('a friend pours a found potion for one who is dying', () => {
  const game = still().do({ type: 'give-potion', who: 'Ana', spell: 'cure light wounds', count: 2 })
  game.do({ type: 'damage', targets: ['Bo'], amount: 22 })
  game.do({ type: 'drink', who: 'Bo', spell: 'Cure Light Wounds', from: 'Ana', dice: [4] })
  expect([game.value('Bo', 'hp'), ...read(game, 'potions')]).toEqual([3, 'Cure Light Wounds (CL 1)'])
})

test('potions can be typed on the sheet', () => {
  const potions = '2x potions of haste; resist energy (CL 7th, fire, extend);Haste'
  expect(still().do({ type: 'edit-character', who: 'Bo', values: { potions } }).value('Bo', 'potions')).toBe(
    '3 × Haste (CL 5); Resist Energy (CL 7, Extend, fire)',
  )
})

test('11 roots take two hours and make 22 doses', () => {
  const game = still().do({ type: 'process-fos', who: 'Ana', roots: 11 })
  expect([...read(game, 'roots', 'fos'), game.world.clock / 3600]).toEqual([1, 42, 10])
  expect(game.refusal({ type: 'process-fos', who: 'Ana', roots: 2 }).code).toBe('not-enough-fos')
})
