import { expect, test } from 'vitest'
import { redAge } from '../../../src-main/rules/red-age'
import { catalogueFor } from '../../../src-main/rules/spells/known'
import { timeRulings } from '../../../src-main/rules/time/rulings'
import { cast, dcOf, kesh, rolls, values } from './party'

function restLength(game, kind) {
  const { clock } = game.world
  return game.do({ type: 'rest', kind }).world.clock - clock
}

function focusAfter(kind) {
  return (game) => cast(game, { power: 0, focus: 2 }).do({ type: 'rest', kind }).value('Kesh', 'focus')
}

const afterLongRest = (key) => (game) => game.do({ type: 'rest', kind: 'long' }).value('Kesh', key)
const HEX = { name: 'Hex', level: 1, save: 'wits', outcomes: [{ kind: 'condition', condition: 'dazed' }] }

const CASES = [
  {
    id: 'example-spells',
    value: 'off',
    see: (game) => catalogueFor(game.world).length,
    usual: 18,
    changed: 0,
  },
  {
    id: 'initiative',
    value: 'sides',
    see: (game) =>
      rolls(game.do({ type: 'start-fight', dice: [4] })).map(({ dice, total }) => [dice, total])[0],
    usual: ['d20', 6],
    changed: ['d6', 5],
  },
  {
    id: 'spell-dc',
    value: 'power',
    see: (game) =>
      dcOf(
        rolls(cast(game, { spell: 'Hex', definition: HEX, resolve: true, targets: ['Kesh'], dice: [20] }))[0],
      ),
    usual: 16,
    changed: 12,
  },
  {
    id: 'life',
    value: 'off',
    see: (game) => values(game.do({ type: 'damage', targets: ['Kesh'], amount: 60 }), 'hp', 'life'),
    usual: [0, 0],
    changed: [-20, null],
  },
  { id: 'recovery', value: 'typed', sheet: { hp: 1 }, see: afterLongRest('hp'), usual: 40, changed: 1 },
  { id: 'xp', value: 'none', see: ({ world }) => redAge.levels.xpAt(world, 3), usual: 4000, changed: null },
  { id: 'rest-hit-points', value: 25, sheet: { hp: 1 }, see: afterLongRest('hp'), usual: 40, changed: 11 },
  {
    id: 'rest-fatigue',
    value: 3,
    sheet: { fatigue: 12 },
    see: afterLongRest('fatigue'),
    usual: 2,
    changed: 9,
  },
  {
    id: 'rest-spirit-fatigue',
    value: 0,
    sheet: { spiritFatigue: 12 },
    see: afterLongRest('spiritFatigue'),
    usual: 2,
    changed: 12,
  },
  {
    id: 'mana-cost',
    value: 'up',
    sheet: { prof: 10, instrumentsInUse: 10 },
    see: (game) => 17 - cast(game, { power: 10 }).value('Kesh', 'mana'),
    usual: 14,
    changed: 15,
  },
  { id: 'short-rest-length', value: 10, see: (game) => restLength(game, 'short'), usual: 3600, changed: 600 },
  {
    id: 'long-rest-length',
    value: 6,
    see: (game) => restLength(game, 'long'),
    usual: 28_800,
    changed: 21_600,
  },
  {
    id: 'extended-rest-length',
    value: 3,
    see: (game) => restLength(game, 'extended') / 86_400,
    usual: 7,
    changed: 3,
  },
  {
    id: 'turn-length',
    value: 600,
    see: (game) =>
      game.do({ type: 'roll-table', table: 'afflictions', roll: 4, who: 'Kesh', dice: [2, 1] }).world
        .effects[0].begins.seconds - game.world.clock,
    usual: 12,
    changed: 1200,
  },
  {
    id: 'subtle',
    value: 'free',
    see: (game) =>
      game
        .do({ type: 'add-effect', label: 'Mute', targets: ['Kesh'] })
        .refusal({ type: 'cast', who: 'Kesh', power: 1, subtle: true })?.code,
    usual: 'cannot-cast',
    changed: undefined,
  },
  {
    id: 'short-of-mana',
    value: 'overcast',
    sheet: { mana: 1 },
    see: (game) => [
      ...values(cast(game, { power: 3, dice: [20] }), 'overdrawn', 'overcasts'),
      rolls(game)[0].total,
    ],
    usual: [4, 0, 23],
    changed: [0, 1, 18],
  },
  {
    id: 'focus',
    value: 'long',
    sheet: { maxFocus: 3 },
    see: (game) => game.forecast({ type: 'cast', who: 'Kesh', power: 3, focus: 5 }).details[1],
    usual: undefined,
    changed: 'Overcasting: d20 −2 (Focus shortfall −2)',
  },
  { id: 'focus', value: 'long', sheet: { maxFocus: 3 }, see: focusAfter('short'), usual: 3, changed: 1 },
  { id: 'focus', value: 'extended', sheet: { maxFocus: 3 }, see: focusAfter('long'), usual: 3, changed: 1 },
  {
    id: 'instrument-shortfall',
    value: 'add-before',
    sheet: { maxMana: 99 },
    see: (game) => [4, 5, 6, 7].map((power) => -rolls(cast(game, { power, dice: [20] }))[0].parts[0].amount),
    usual: [2, 4, 7, 11],
    changed: [3, 6, 10, 15],
  },
  {
    id: 'excess-panoply',
    value: 'bonus',
    sheet: { mana: 0 },
    see: (game) => rolls(cast(game, { power: 1, dice: [15] }))[0].total,
    usual: 18,
    changed: 20,
  },
]

test.each(CASES)(
  '$id gives $usual, and $changed when set to $value',
  ({ id, value, sheet, see, usual, changed }) => {
    expect(see(kesh(sheet))).toEqual(usual)
    expect(see(kesh(sheet).do({ type: 'set-ruling', id, value }))).toEqual(changed)
  },
)

test.each(['short', 'long', 'extended'])('a Focus pool that a %s rest refills is refilled by it', (kind) => {
  expect(focusAfter(kind)(kesh({ maxFocus: 3 }).do({ type: 'set-ruling', id: 'focus', value: kind }))).toBe(3)
})

test('every setting has a case above', () => {
  const settings = redAge.rulings.filter((ruling) => ruling.setting && !timeRulings.includes(ruling))
  expect(new Set(settings.map(({ id }) => id))).toEqual(new Set(CASES.map(({ id }) => id)))
})
