import { describe, expect, test } from 'vitest'
import { parseAffliction } from '../../../src-main/rules/pathfinder/notation/affliction'
import { commonAfflictions } from '../../../src-main/rules/pathfinder/notation/common-afflictions'
import { parseHarm } from '../../../src-main/rules/pathfinder/notation/harm'
import { arena, conditions, fighting, hp, next, verdictOf } from './arena'

const VENOM = 'Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save'
const FEVER =
  'Marsh fever: disease; save Fort DC 13; onset 1 day; frequency 1/day; effect 1d3 Con; cure 2 consecutive saves'
const afflict = (affliction, ...dice) => ({ type: 'afflict', targets: ['Ana'], affliction, dice })
const pass = (duration, dice = [], more = {}) => ({ type: 'pass-time', duration, dice, ...more })
const lost = (game, ability) => game.creature('Ana').sheet.damage[ability] ?? 0
const dcs = (game) =>
  game.events.flatMap(({ dc }) => (dc ? dc.reduce((total, { amount }) => total + amount, 0) : []))

describe('a line is read', () => {
  test.each([
    [VENOM, { name: 'Poison', types: ['poison'], dc: 14, every: 6, times: 4, cure: 1 }],
    [`Poison (Ex) ${VENOM}.`, { name: 'Poison', routes: ['injury'], cure: 1 }],
    [FEVER, { name: 'Marsh fever', types: ['disease'], onset: '1 day', every: 86_400, cure: 2 }],
    ['save Fort DC 15, onset 1d3 days, frequency 1 day, effect 1 Con damage', { types: ['disease'] }],
    ['Hex (Su) Slam—contact; save Will DC 14, frequency 1 day, effect 1d4 Str drain', { types: ['curse'] }],
    [
      'Fort DC 13; onset 10 min.; frequency 1/min. for 4 min.; effect 1d2 Con; cure 1 save',
      { every: 60, times: 4 },
    ],
    ['Sting—injury; save DC 17; frequency 1/round for 6 rounds; effect 1d4 Con; cure two saves', { cure: 2 }],
    ['Gas—inhaled; save Fort 19; frequency once; effect sleep for 1 hour; cure —', { name: 'Gas', dc: 19 }],
  ])('%s', (line, expected) => {
    expect(parseAffliction(line).affliction).toMatchObject(expected)
  })

  test.each([
    ['save Fort DC 14; frequency at each full moon; effect 1 Wis', 'frequency'],
    ['save Fort DC 14; onset soon; effect 1 Wis', 'onset'],
    ['save Fort DC 14; frequency 1/day; cure 1 save', 'effect'],
    ['save Fort DC 14; effect 1 Wis; cure 1 save and a bath', 'cure'],
    [`${VENOM}. ${FEVER}`, 'more than one'],
  ])('but not %s', (line, reason) => {
    expect(parseAffliction(line)).toContain(reason)
  })

  test.each([
    ['1 point of Strength and Constitution damage', 2, undefined],
    ['2d6 fire damage and 1d4 Con drain', 2, undefined],
    ['1 Str plus nausea', 1, 'nausea'],
    ['1d3 Con and 1d3 Dex drain', 0, '1d3 Con and 1d3 Dex drain'],
    ['1d4 Str or sleep for 1 hour', 0, '1d4 Str or sleep for 1 hour'],
  ])('of the effect “%s”, only what is sure', (text, count, words) => {
    const read = parseHarm(text)
    expect([read.outcomes.length, read.words]).toEqual([count, words])
  })

  test('as is each of the common ones', () => {
    expect(commonAfflictions().filter(({ effect }) => effect.outcomes.length > 0)).toHaveLength(48)
  })
})

describe('a poison', () => {
  const bitten = () => fighting(arena({ fort: 2 }), 'Orc', 'Ana').do(afflict(VENOM, 5, 2))

  test('strikes at once, then on each turn until a save cures it (case 31)', () => {
    const game = bitten()
    expect(lost(game, 'str')).toBe(2)
    expect(lost(game.do(next(6, 1)), 'str')).toBe(3)
    game.do(next()).do(next(12))
    expect([lost(game, 'str'), game.effects('Ana')]).toEqual([3, []])
  })

  test('is harder and longer with a second dose (case 31)', () => {
    const game = bitten().do(afflict(VENOM, 13, 1))
    expect([dcs(game), lost(game, 'str')]).toEqual([[16], 3])
    for (let round = 0; round < 6; round++) {
      expect(game.effects('Ana')).toHaveLength(1)
      expect(dcs(game.do(next(13, 1)))).toEqual([16])
      game.do({ type: 'restore-ability', who: 'Ana', ability: 'str', amount: 1 }).do(next())
    }
    expect(game.effects('Ana')).toEqual([])
  })

  test('is not cured by a save against a further dose', () => {
    expect(bitten().do(afflict(VENOM, 19)).effects('Ana')).toMatchObject([{ tick: { left: 4 } }])
  })

  test('runs its course while time passes', () => {
    const game = arena()
      .do(afflict(VENOM, 5, 1))
      .do(pass('1 hour', [2, 1, 2, 1, 2, 1, 2, 1]))
    expect([lost(game, 'str'), game.effects('Ana'), game.world.clock]).toEqual([5, [], 9 * 3600])
  })

  test('has its secondary effect from the second failure on', () => {
    const game = arena().do(afflict('blue whinnis', 2))
    expect([lost(game, 'con'), conditions(game)]).toEqual([1, []])
    game.do(pass('1 round', [2, 3]))
    expect(lost(game, 'con')).toBe(1)
    expect(conditions(game)).toContain('unconscious')
  })

  test('does nothing to the immune, and meets a bonus against it', () => {
    expect(arena({ immune: 'poison' }).do(afflict(VENOM)).told).toContain('immune to poison')
    expect(verdictOf(arena({ saveBonuses: '+4 vs. poison' }).do(afflict(VENOM, 10)))).toContain(
      'not take hold',
    )
  })

  test('stops the clock only once its next save could kill', () => {
    const game = arena()
      .do(afflict('wyvern poison', 2, 2))
      .do(pass('1 hour', [2, 2, 2, 2]))
    expect([lost(game, 'con'), verdictOf(game)]).toEqual([6, expect.stringContaining('could kill')])
  })
})

describe('a disease', () => {
  test('waits for its onset, and its damage heals only once it is cured (case 32)', () => {
    const game = arena().do(afflict(FEVER, 5))
    expect(lost(game, 'con')).toBe(0)
    game.do(pass('4 days', [5, 2, 15, 5, 1, 15], { sleep: true }))
    expect(lost(game, 'con')).toBe(3)
    game.do(pass('1 day', [15]))
    expect([lost(game, 'con'), game.effects('Ana')]).toEqual([3, []])
    expect(lost(game.do({ type: 'rest' }), 'con')).toBe(2)
  })

  test('leaves other damage to heal', () => {
    const game = arena()
      .do(afflict(FEVER, 5))
      .do(pass('1 day', [5, 1]))
    game.do({ type: 'harm-ability', who: 'Ana', ability: 'con', amount: 1 })
    expect(lost(game.do({ type: 'rest' }).do({ type: 'rest' }), 'con')).toBe(1)
  })

  test('holds back the hit points that it took', () => {
    const game = arena().do(afflict('disease; save Fort DC 13; frequency 1/week; effect 7 damage', 5))
    expect(hp(game.do({ type: 'rest' }), 'Ana')).toBe(43)
  })

  test('is not caught twice', () => {
    expect(arena().do(afflict(FEVER, 5)).do(afflict(FEVER)).world.effects).toHaveLength(1)
  })
})

test('a name that is not known is refused with the nearest', () => {
  expect(arena().refusal(afflict('lotus')).message).toContain('Black lotus extract')
})

test('the forecast gives the chance that it takes hold', () => {
  const { details } = arena({ fort: 2 }).forecast({ type: 'afflict', targets: ['Ana'], affliction: VENOM })
  expect(details).toEqual(['Ana: 55% to fail'])
})
