import { expect, test } from 'vitest'
import { rulings } from '../../../src-main/rules/rocksfall/rulings'
import {
  cast,
  costOf,
  dcOf,
  fact,
  KNOCK,
  pass,
  pools,
  rolled,
  row,
  SMELL,
  table,
  tablesHit,
  timed,
} from './table'

const burn = { type: 'burn-strain', who: 'Ana', dice: [20] }
const take = { type: 'take-fos', who: 'Ana' }
const summaries = (game, command) => game.forecast(command).details.join()

const HERBALIST = { class: 'Herbalist', fos: 0 }
const PROCESS = { type: 'process-fos', who: 'Ana', roots: 11 }

const CASES = [
  {
    id: 'hit-points',
    other: 'no-check',
    values: { hp: 1 },
    see: (game, changed) =>
      game
        .do({ type: 'damage', targets: ['Ana'], amount: 2 })
        .do(pass(6, { dice: changed ? [] : [20] }))
        .value('Ana', 'hp'),
    sides: [-1, -2],
  },
  {
    id: 'riders',
    other: 'named',
    values: { ac: 10 },
    see: (game) =>
      game
        .add('Rat', { melee: 'bite +4 (1 plus 1 bleed)' }, 'npc')
        .do({ type: 'attack', who: 'Rat', target: 'Ana', dice: [15] })
        .effects('Ana').length,
    sides: [1, 0],
  },
  { id: 'xp', other: 'slow', see: ({ rules, world }) => rules.levels.xpAt(world, 3), sides: [5000, 7500] },
  {
    id: 'fos-yield',
    other: 3,
    values: HERBALIST,
    see: (game) => game.do(PROCESS).value('Ana', 'fos'),
    sides: [22, 33],
  },
  {
    id: 'fos-pace',
    other: 5,
    values: HERBALIST,
    see: (game) => game.do(PROCESS).world.clock / 3600 - 8,
    sides: [2, 3],
  },
  {
    id: 'flat-footed',
    other: 'off',
    values: { ac: 15, dex: 14 },
    see: (game) => fact(game.add('Bo').do({ type: 'start-fight', dice: [1, 20] }), 'AC'),
    sides: ['13', '15'],
  },
  {
    id: 'mystic-discount',
    other: 'per-character',
    values: { class: 'Mystic' },
    see: (game) => costOf(game, 3),
    sides: [4, 6],
  },
  {
    id: 'caster-level',
    other: 'bmb',
    values: { bmb: 3, source: 6 },
    see: (game) => timed(game.do(cast(3, [20], { spell: 'Haste', resolve: true, targets: ['Ana'] }))),
    sides: [['Haste 30'], ['Haste 18']],
  },
  { id: 'level-0', other: 'free', see: (game) => costOf(game, 0), sides: [1, 0] },
  {
    id: 'manifest-extras',
    other: 'off',
    values: { class: 'Manifest' },
    see: (game) => [fact(game, 'Concentration'), fact(game, 'Source lasts')],
    sides: [
      ['+13', '10 h'],
      ['+9', '5 h'],
    ],
  },
  {
    id: 'manifest-burn',
    other: 2,
    values: { class: 'Manifest', strain: 3 },
    see: (game) => pools(game.do(burn)).strain,
    sides: [2, 1],
  },
  {
    id: 'manifest-burn-dc',
    other: 10,
    values: { class: 'Manifest', strain: 1 },
    see: (game) => dcOf(rolled(game.do(burn))[0]),
    sides: [17, 12],
  },
  {
    id: 'dissipation',
    other: 'renewed',
    see: (game) => pools(game.do(take).do(pass('4 hours')).do(take).do(pass('1 hour'))).source,
    sides: [1, 2],
  },
  {
    id: 'raw-root',
    other: 'each',
    values: { source: 2, rawSource: 2 },
    see: (game) => game.forecast({ type: 'cast', who: 'Ana', level: 1 }).notes[1],
    sides: ['2 raw doses: 10% wild surge', '2 raw doses: 9.8% wild surge'],
  },
  {
    id: 'strain',
    other: 'passed',
    values: { source: 6 },
    see: (game) => pools(game.do(cast(3, [9, SMELL]))).strain,
    sides: [2, 1],
  },
  {
    id: 'maximum-strain',
    other: 'exceeds',
    values: { source: 2, con: 10 },
    see: (game) => pools(game.do(cast(1, [1, SMELL]))).strain,
    sides: [1, 2],
  },
  {
    id: 'cascades',
    other: 'off',
    values: { source: 2 },
    see: (game, changed) => rolled(game.do(row('2A', 38, changed ? [] : [20]))).length,
    sides: [1, 0],
  },
  {
    id: 'shields',
    other: 'ignored',
    values: { armor: 'Chainmail', shield: 'Heavy shield' },
    see: (game) => /fails on (\d+)/.exec(summaries(game, { type: 'cast', who: 'Ana', level: 1 }))[1],
    sides: ['45', '30'],
  },
  {
    id: 'table-3b-gap',
    other: 'teleport',
    see: (game, changed) =>
      /roll again|teleportation/.exec(game.do(row('3B', 90, changed ? [20] : [50])).told)[0],
    sides: ['roll again', 'teleportation'],
  },
  ...Object.entries({
    'core-rulebook': 'Shield',
    'advanced-players-guide': 'Gravity Bow',
    'ultimate-magic': 'Acute Senses',
    'ultimate-combat': 'Longshot',
  }).map(([id, spell]) => ({
    id,
    other: 'off',
    values: { source: 4 },
    see: (game) => game.forecast({ type: 'cast', who: 'Ana', spell, resolve: true }).refusal?.code,
    sides: [undefined, 'book-off'],
  })),
]

test.each(CASES)('the $id ruling acts on both sides', ({ id, other, values, see, sides }) => {
  expect([see(table(values), false), see(table(values, { [id]: other }), true)]).toEqual(sides)
})

test('every ruling with a setting is tested above', () => {
  expect(CASES.map(({ id }) => id).sort()).toEqual(
    rulings.flatMap(({ id, setting }) => (setting ? id : [])).sort(),
  )
})

test('one roll a dose surges on each 5 or less', () => {
  const game = table({ source: 2, rawSource: 2 }, { 'raw-root': 'each' }).do(cast(1, [15, 6, 5, KNOCK]))
  expect(tablesHit(game)).toEqual(['3A'])
})

test('a discount on the sheet replaces the formula', () => {
  expect(costOf(table({ class: 'Mystic', mysticDiscount: 3 }), 3)).toBe(3)
})
