import { expect, test } from 'vitest'
import { xpOfferView } from '../../../src-main/campaign/views/xp-offer'
import { progressOf } from '../../../src-main/rules/party/xp'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

const one = (values, rules = 'rocksfall') => new Game(ruleSets[rules]).add('Ana', values)
const read = (game, ...keys) => keys.map((key) => game.value('Ana', key))
const up = (game, more = {}) => game.do({ type: 'level-up', who: 'Ana', ...more })

function fought(game, end = {}) {
  return game
    .do({ type: 'prepare-fight', name: 'The ford' })
    .do({ type: 'add-npcs', name: 'Ogre', values: { cr: '3' }, initiative: 1 })
    .do({ type: 'set-initiative', who: 'Ana', initiative: 9 })
    .do({ type: 'set-initiative', who: 'Bo', initiative: 5 })
    .do({ type: 'start-fight' })
    .do({ type: 'end-fight', keepNpcs: false, ...end })
}
const pair = () => one({ level: 5, xp: 22_700 }).add('Bo', { level: 2 })

test('a fight’s XP is offered, adds up, holds up no rest, and is awarded once', () => {
  const game = fought(pair()).do({ type: 'rest' })
  expect([xpOfferView(game).text, ...read(game, 'xp')]).toEqual(['400 XP each for The ford', 22_700])
  expect(xpOfferView(fought(game)).text).toBe('800 XP each for 2 fights')
  expect(game.do({ type: 'award-xp' }).told).toContain('Ana has the XP for level 6')
  expect([game.value('Ana', 'xp'), game.value('Bo', 'xp')]).toEqual([23_500, 2_800])
  expect(game.refusal({ type: 'award-xp' }).code).toBe('no-change')
})

test('End fight can award at once, and the GM can award more or another figure', () => {
  const game = fought(pair(), { award: true })
  expect([xpOfferView(game), ...read(game, 'xp')]).toEqual([null, 23_100])
  expect(read(game.do({ type: 'award-xp', amount: 101, split: true }), 'xp')).toEqual([23_150])
  fought(game).do({ type: 'award-xp', amount: 50, instead: true })
  expect([xpOfferView(game), ...read(game, 'xp')]).toEqual([null, 23_200])
})

test.each([
  ['rocksfall', 'medium', 23_000],
  ['rocksfall', 'slow', 35_000],
  ['rocksfall', 'fast', 15_000],
  ['rocksfall', 'none', undefined],
  ['red-age', 'counted', 32_000],
  ['red-age', 'none', undefined],
])('%s on the track "%s" has level 6 at %s', (rules, value, next) => {
  const game = one({ level: 5, xp: 16_000 }, rules).do({ type: 'set-ruling', id: 'xp', value })
  expect(progressOf(game, game.creature('Ana'))?.next).toBe(next)
})

test('a table without XP hears nothing of it', () => {
  const game = fought(pair().do({ type: 'set-ruling', id: 'xp', value: 'none' }), { award: true })
  expect([game.told.includes('XP'), ...read(game, 'xp')]).toEqual([false, 22_700])
})

test('a Mystic’s level brings BMB, base attack and capacity, and asks for her saves', () => {
  const game = one({
    class: 'Mystic',
    level: 4,
    con: 14,
    maxHp: 20,
    will: 4,
    fort: 3,
    melee: 'staff +2 (1d6)',
  })
  up(game, { hitPoints: 5, gains: { will: 1 } })
  expect(read(game, 'bmb', 'bab', 'will', 'fort', 'maxHp', 'melee')).toEqual([
    6,
    3,
    5,
    3,
    25,
    'staff +3 (1d6)',
  ])
  expect(game.told).toMatch(/BMB 5 → 6.*Capacity 12 → 14.*left as it was: Fortitude$/ms)
})

test('a fighter’s sixth level brings a second swing to her weapons, and none to a bite or a crossbow', () => {
  const melee = '+1 longsword +9 (1d8+4/19-20), bite +3 (1d4+1) or dagger +8 (1d4+3 plus 1d6 fire)'
  const values = {
    class: 'Fighter 5',
    level: 5,
    fort: 6,
    ref: 2,
    cmd: 19,
    melee,
    ranged: 'crossbow +6 (1d8)',
  }
  expect(read(up(one(values)), 'class', 'fort', 'ref', 'cmd', 'melee', 'ranged')).toEqual([
    'Fighter 6',
    7,
    3,
    20,
    '+1 longsword +10/+5 (1d8+4/19-20), bite +4 (1d4+1) or dagger +9/+4 (1d4+3 plus 1d6 fire)',
    'crossbow +7 (1d8)',
  ])
})

test.each([
  ['con', { maxHp: 30 + 3 + 7, fort: 6 + 1 + 1 }],
  ['str', { melee: 'axe +8 (1d8+3)', cmd: 19 }],
  ['dex', { ac: 17, touchAc: 13, flatFootedAc: 14, ref: 4, acParts: '+4 armor, +3 Dex' }],
  ['wis', { wis: 13, will: 2 }],
])('raising %s at level 4 moves what rests on it', (ability, then) => {
  const scores = { str: 15, dex: 15, con: 15, wis: 12 }
  const totals = { maxHp: 30, fort: 6, ref: 3, will: 2, ac: 16, acParts: '+4 armor, +2 Dex', cmd: 17 }
  const game = one({ class: 'Fighter', level: 3, ...scores, ...totals, melee: 'axe +6 (1d8+2)' })
  expect(read(up(game, { ability, hitPoints: 7 }), ...Object.keys(then))).toEqual(Object.values(then))
})

test('a level in a new class starts that class’s saves', () => {
  const game = up(one({ class: 'Fighter', level: 4, bab: 4, ref: 1 }), { class: 'Rogue' })
  expect(read(game, 'class', 'bab', 'ref')).toEqual(['Fighter 4 / Rogue 1', 4, 3])
})

test('in Red Age, a typed maximum rises by as much as the usual one', () => {
  const game = up(one({ tradition: 'Sorcerer', level: 4, maxMana: 14, prof: 3 }, 'red-age'))
  expect(read(game, 'maxMana', 'prof')).toEqual([19, 4])
})

test('importing again agrees with a level, whether the file has it yet or not', () => {
  const file = (values) => ({ type: 'import-characters', characters: [{ name: 'Ana', values }] })
  const old = { class: 'Herbalist', level: 4, bmb: 3, bab: 2, maxHp: 20, xp: 9_000 }
  const game = new Game(ruleSets.rocksfall).do(file(old)).do({ type: 'award-xp', amount: 6_000 })
  const levelled = { ...old, level: 5, bmb: 4, bab: 3, maxHp: 26, xp: 15_000 }
  up(game, { hitPoints: 6 }).attempt(file(old))
  expect(read(game, ...Object.keys(old))).toEqual(Object.values(levelled))
  game.attempt(file(levelled))
  expect(read(game, ...Object.keys(old))).toEqual(Object.values(levelled))
})
