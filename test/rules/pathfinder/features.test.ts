import { describe, expect, test } from 'vitest'
import { sum } from '../../../src-main/rules/core/basics/values'
import { total } from '../../../src-main/rules/pathfinder/stats/totals'
import { arena, conditions, damage, effect, fighting, hp, next, totals } from './arena'

const SWORD = { melee: 'longsword +9 (1d8+4/19-20)' }
const strike = (dice, more = {}) => ({ type: 'attack', who: 'Ana', target: 'Orc', dice, ...more })
const use = (what, more = {}) => ({ type: 'use', who: 'Ana', what, ...more })
const labels = (game, who = 'Ana') =>
  game
    .effects(who)
    .filter(({ kind }) => kind !== 'note')
    .map(({ label }) => label)
const left = (game) => game.effects('Ana').find(({ count }) => count)?.count.left
const rolled = (game, label) =>
  game.events.find((one) => one.type === 'rolled' && one.label.startsWith(label))
const round = (game) => game.do(next()).do(next())

describe('feats that count by themselves', () => {
  test('Critical Focus adds 4 to confirm', () => {
    const game = arena({ ...SWORD, feats: 'Critical Focus' }, { ac: 18 }).do(strike([19, 5, 1, 1]))
    expect(hp(game, 'Orc')).toBe(40)
  })

  test('Blind-Fight rerolls a miss chance, and gives an invisible attacker nothing', () => {
    const game = arena({ ...SWORD, feats: 'Blind-Fight' }, { feats: 'Blind-Fight', ac: 18, flatFootedAc: 12 })
    game.do(effect('Concealed', { targets: ['Orc'] })).do(effect('Invisible'))
    expect(hp(game.do(strike([8])), 'Orc')).toBe(50)
    expect(hp(game.do(strike([9, 20, 21, 1])), 'Orc')).toBe(45)
  })

  const CASTER = { class: 'Mystic', bmb: 5, int: 16, source: 10 }
  const cast = (spell, dice, more = {}) => ({
    type: 'cast',
    who: 'Ana',
    spell,
    targets: ['Orc'],
    dice,
    ...more,
  })

  test.each([
    ['Spell Focus (enchantment), Greater Spell Focus (Enchantment)', 17],
    ['Spell Focus (illusion)', 15],
  ])('%s', (feats, dc) => {
    const game = arena({ ...CASTER, feats }).do(cast('Hideous Laughter', [19, 20]))
    expect(sum(rolled(game, 'Will').dc)).toBe(dc)
    expect(game.told).toContain(`save DC ${dc}`)
  })

  test('Spell Penetration adds 2, and Combat Casting 4 while threatened', () => {
    const game = arena({ ...CASTER, feats: 'Spell Penetration, Combat Casting' }, { sr: 30 })
    game.do(cast('Hideous Laughter', [19, 19, 10], { threatened: true }))
    expect(rolled(game, 'Caster level').total).toBe(17)
    expect(rolled(game, 'Concentration').parts).toContainEqual({ label: 'Combat Casting', amount: 4 })
  })

  test('Diehard fights on, staggered, and pays only for what it does', () => {
    const game = fighting(arena({ ...SWORD, feats: 'Diehard' }, { ac: 30 }), 'Ana', 'Orc').do(
      damage('Ana', 53),
    )
    expect([conditions(game), hp(round(game), 'Ana')]).toEqual([['staggered'], -3])
    expect(hp(game.do(strike([2])), 'Ana')).toBe(-4)
  })

  test('a feat for the GM to apply is named on what it bears on', () => {
    const game = arena({ ranged: 'longbow +9 (1d8)' }, { feats: 'Deflect Arrows' })
    expect(game.do(strike([10, 1])).told).toContain('Not applied: Deflect Arrows')
  })
})

describe('rage', () => {
  const BARBARIAN = { ...SWORD, class: 'Barbarian', con: 14, specialAttacks: 'rage' }
  const raging = (more = {}) => fighting(arena({ ...BARBARIAN, ...more }), 'Ana', 'Orc').do(use('rage'))

  test('gives its bonuses, counts its rounds and leaves fatigue for twice as long', () => {
    const game = raging()
    expect([...totals(game, 'melee-attack', 'fort', 'will', 'ac', 'max-hp'), left(game)]).toEqual([
      2, 2, 2, 8, 60, 13,
    ])
    round(game).do(use('end rage'))
    expect([conditions(game), left(game)]).toEqual([['fatigued'], 12])
    expect(game.refusal(use('rage'))).toMatchObject({ code: 'cannot-act' })
    expect(conditions(round(round(round(game))))).toEqual(['fatigued'])
    expect(conditions(round(game))).toEqual([])
  })

  test('a second use changes nothing', () => {
    expect(raging().refusal(use('rage'))).toMatchObject({ code: 'no-change' })
  })

  test.each([
    ['its rounds run out', (game) => round(round(game))],
    ['the fight ends', (game) => game.do({ type: 'end-fight' })],
    [
      'the GM ends the effect',
      (game) => game.do({ type: 'end-effect', effect: game.effects('Ana').at(-1).id }),
    ],
  ])('ends in fatigue when %s', (_, end) => {
    expect(labels(end(raging({ specialAttacks: 'rage (2 rounds/day)' })))).toEqual(['Fatigued'])
  })

  test('ends when its owner falls, whose hit points go with it', () => {
    const game = raging().do(damage('Ana', 64))
    expect([hp(game, 'Ana'), game.world.followUps.map(({ label }) => label)]).toEqual([-14, ['Ana dies']])
  })

  test('adds nothing to a barbarian who is printed raging, and takes its numbers off after', () => {
    const game = raging({ acParts: '+2 armor, –2 rage', specialAttacks: 'greater rage (9 rounds/day)' })
    expect(totals(game, 'will', 'ac', 'max-hp')).toEqual([0, 10, 50])
    expect(totals(game.do(use('end rage')), 'will', 'max-hp')).toEqual([-3, 35])
    expect(totals(game.do(use('rage', { override: true })), 'will', 'max-hp')).toEqual([0, 50])
  })

  test('its rounds come back with a night’s rest', () => {
    const game = raging({ specialAttacks: 'rage (1 round/day)' }).do({ type: 'end-fight' })
    expect(labels(game.do({ type: 'rest' }).do(use('rage')))).toEqual(['Rage'])
  })
})

describe('inspire courage', () => {
  const singing = () => {
    const game = arena({ class: 'Bard', cha: 16, specialAttacks: 'bardic performance (inspire courage +2)' })
    return fighting(game.add('Bo', { maxHp: 20, will: 0 }), 'Ana', 'Bo', 'Orc').do(use('inspire courage'))
  }
  const bonus = (game, who, stat, tags) => sum(total(game.world, game.creature(who), stat, tags))

  test('reaches the bard’s side, and costs one round a round', () => {
    const game = singing()
    expect(['Ana', 'Bo', 'Orc'].map((who) => bonus(game, who, 'melee-damage'))).toEqual([2, 2, 0])
    expect([bonus(game, 'Bo', 'will', ['fear']), bonus(game, 'Bo', 'will', ['poison'])]).toEqual([2, 0])
    expect(left(round(game).do(next()))).toBe(13)
  })

  test('ends for all when the bard is stunned', () => {
    expect(labels(singing().do(effect('Stunned')), 'Bo')).toEqual([])
  })
})

describe('a paladin', () => {
  const PALADIN = {
    ...SWORD,
    class: 'Paladin',
    cha: 16,
    specialAttacks: 'channel positive energy, smite evil',
    specialQualities: 'lay on hands',
  }
  const smiting = (orc) =>
    arena(PALADIN, { ac: 18, ...orc }).do(use('smite evil', { targets: ['Orc'], override: true }))

  test('smites past DR, twice as hard on the first hit at the undead', () => {
    const game = smiting({ alignment: 'NE', creatureType: 'undead', dr: '10/-' })
    expect(hp(game.do(strike([6, 1])), 'Orc')).toBe(35)
    expect(hp(game.do(strike([6, 1])), 'Orc')).toBe(25)
  })

  test('is guarded against that target alone, until it falls', () => {
    const game = smiting({ alignment: 'CE', ...SWORD }).add('Wolf', { ...SWORD, ac: 18, maxHp: 9 }, 'npc')
    expect(hp(game.do(strike([3], { who: 'Orc', target: 'Ana' })), 'Ana')).toBe(50)
    expect(hp(game.do(strike([3, 1], { who: 'Wolf', target: 'Ana' })), 'Ana')).toBe(45)
    expect(hp(game.do(strike([8], { target: 'Wolf' })), 'Wolf')).toBe(9)
    expect(labels(game.do(damage('Orc', 50)))).toEqual([])
  })

  test('wastes a smite on one who is not evil', () => {
    const game = smiting({ alignment: 'N' })
    expect([labels(game), left(game)]).toEqual([[], 1])
  })

  test('needs the GM’s word once to heal, and channels from the same uses', () => {
    const game = arena(PALADIN).do(damage('Ana', 30))
    expect(game.refusal(use('lay on hands'))).toMatchObject({ code: 'prohibited', overridable: true })
    game.do(use('lay on hands', { override: true, dice: [3, 4] })).do(use('lay on hands', { dice: [1, 1] }))
    game.do(use('channel', { targets: ['Ana'], choice: 'Heal the living', override: true, dice: [1, 1, 1] }))
    expect([hp(game, 'Ana'), left(game)]).toEqual([32, 1])
  })
})

test('a necromancer’s channelled energy is given no dice', () => {
  const game = arena({ class: 'Wizard', specialAttacks: 'channel negative energy (DC 17, 8/day)' })
  expect(game.do(use('channel', { targets: ['Orc'] })).told).toContain('Yours to apply')
  expect(hp(game, 'Orc')).toBe(50)
})

describe('a feature of the GM’s own', () => {
  const given = (feature, orc = {}) =>
    arena(SWORD, { ac: 18, ...orc }).do({ type: 'give-feature', targets: ['Ana'], feature })

  test('a switch', () => {
    const game = given('Wild swing: switch, melee, 1/day, −2 attack, +3 damage, +1d6 fire, -1 AC')
    game.do(strike([11, 1, 2], { using: ['wild swing'] }))
    expect([hp(game, 'Orc'), ...totals(game, 'ac')]).toEqual([40, 9])
    expect(game.refusal(strike([], { using: ['wild swing'] }))).toMatchObject({ code: 'no-uses' })
  })

  test.each([
    ['undead', [7, 1, 3], 40],
    ['humanoid (orc)', [9, 1, 3], 42],
  ])('always, against %s', (creatureType, dice, after) => {
    const game = given('Grave hatred: always, +2 attack and damage vs. undead, +1d6 cold', { creatureType })
    expect(hp(game.do(strike(dice)), 'Orc')).toBe(after)
  })

  test('what is always on goes when it is taken away', () => {
    const game = given('Tough hide: always, +2 natural AC')
    expect(totals(game, 'ac')).toEqual([12])
    game.do({ type: 'give-feature', targets: ['Ana'], feature: 'tough hide', remove: true })
    expect(totals(game, 'ac')).toEqual([10])
  })

  test.each(['Trance: 2/day, +4 morale Str, for 1 round', 'Trance: 1 round/day, +4 morale Str'])(
    '%s',
    (line) => {
      const game = fighting(given(line), 'Ana', 'Orc').do(use('trance'))
      expect([totals(game, 'str'), totals(round(game), 'str')]).toEqual([[14], [10]])
    },
  )

  test('an ability in the short notation', () => {
    const game = given('Roar: 1/day, 30-ft. cone, Will DC 15, fear, shaken for 2 rounds')
    expect(conditions(game.do(use('roar', { targets: ['Orc'], dice: [5] })), 'Orc')).toEqual(['shaken'])
  })

  test.each([
    ['Keen: always, +2 atack', /nearest are attack/],
    ['Keen: +2 attack', /how long/],
    ['Keen: switch, +2 Will', /moves attack, damage and AC/],
    ['Keen: switch, loudly', /“loudly” is not understood/],
    ['Keen', /library has no feature/],
  ])('%s is refused', (feature, says) => {
    expect(arena().refusal({ type: 'give-feature', targets: ['Ana'], feature }).message).toMatch(says)
  })

  test('a line on the sheet that cannot be read is marked', () => {
    expect(arena({ ownFeatures: 'Keen: always, +2 atack' }).fact('Ana', 'Own features').warning).toMatch(
      /not applied/,
    )
  })
})
