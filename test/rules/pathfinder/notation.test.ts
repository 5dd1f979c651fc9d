import { describe, expect, test } from 'vitest'
import { parseAttacks } from '../../../src-main/rules/notation/attacks'
import {
  parseChallengeRating,
  parseDamageReduction,
  parseRegeneration,
  parseResistances,
} from '../../../src-main/rules/pathfinder/notation/defences'

describe('an attack line', () => {
  test('gives every attack in printed order, melee first', () => {
    const { attacks, unread } = parseAttacks({
      ranged: 'sling +2 (1d4)',
      melee: '+1 longsword +9/+4 (1d8+4/19-20), 2 claws +3 (1d4+1 plus 1d6 fire)',
    })
    expect(unread).toEqual([])
    expect(attacks).toMatchObject([
      { name: '+1 longsword', kind: 'melee', count: 1, bonuses: [9, 4], damage: '1d8+4', threat: 19 },
      { name: 'claws', count: 2, bonuses: [3], extra: [{ damage: '1d6', damageType: 'fire' }] },
      { name: 'sling', kind: 'ranged', threat: 20, multiplier: 2, touch: false, automatic: false },
    ])
  })

  test.each([
    ['pick –1 (1d4–2/×4)', { bonuses: [-1], damage: '1d4-2', multiplier: 4, riders: [] }],
    ['glaive +7 (1d10+3/19–20/×3)', { threat: 19, multiplier: 3, riders: [] }],
    ['glaive +7 (1d10 + 3, 19-20x3)', { damage: '1d10+3', threat: 19, multiplier: 3, riders: [] }],
    ['Cudgel +2 (1d6/20/x2)', { damage: '1d6', threat: 20, multiplier: 2, riders: [] }],
    ['sabre +8 (1d6+2 plus 1d6 cold/18–20)', { threat: 18, extra: [{ damage: '1d6', damageType: 'cold' }] }],
    ['sabre +8 (1d6+1d4 acid)', { damage: '1d6', extra: [{ damage: '1d4', damageType: 'acid' }] }],
    ['sting +4 (1 plus poison and grab)', { damage: '1', riders: ['poison', 'grab'] }],
    ['mace +4 (1d8 plus 2d6 vs. undead)', { extra: [], riders: ['2d6 vs. undead'] }],
    ['spit +5 touch (2d6 fire)', { name: 'spit', touch: true, damage: '2d6', damageType: 'fire' }],
    ['incorporeal touch +4 (1d4 Wisdom drain)', { touch: true, damage: '0', riders: ['1d4 Wisdom drain'] }],
    ['3 frost rays +6 (1d8 cold damage)', { count: 3, touch: true, damageType: 'cold' }],
    ['lasso +3 ranged touch', { name: 'lasso', touch: true, damage: '0' }],
    ['sap +2 (1d6+1 nonlethal)', { nonlethal: true, damage: '1d6+1', riders: [] }],
    ['swarm (2d6 plus distraction)', { automatic: true, bonuses: [], damage: '2d6' }],
    ['two hooves +1 melee (d4)', { name: 'hooves', count: 2, damage: '1d4' }],
    ['longbow (+2 Str) +6/+1 (1d8+2/x3)', { name: 'longbow (+2 Str)', bonuses: [6, 1] }],
    ['+1/+1 staff +6/+6/+1 (1d6+3)', { name: '+1/+1 staff', bonuses: [6, 6, 1] }],
    ['+1 icy, keen kukri +9 (1d4+3/15-20)', { name: '+1 icy, keen kukri', threat: 15 }],
    ['Crossbow, Heavy +2 (1d10)', { name: 'Crossbow, Heavy' }],
    ['Claw x2 (Imp) +4 x2 (1d4)', { name: 'Claw (Imp)', count: 2, bonuses: [4] }],
    ['seven sorrows blade +12/+7 (1d8+4)', { name: 'seven sorrows blade', count: 1, bonuses: [12, 7] }],
    ['three barbed tails +2 (1d4)', { name: 'barbed tails', count: 3 }],
    ['2 sickles +7/+7/+2 (1d6)', { count: 1, bonuses: [7, 7, 2] }],
    ['2 sickles +7/+2 (1d6)', { count: 2, bonuses: [7, 2] }],
    ['claw x2 +5 (1d4)', { name: 'claw', count: 2 }],
    ['claws (2) +5 (1d4)', { name: 'claws', count: 2 }],
    ['2claws +5 (1d4)', { name: 'claws', count: 2 }],
    ['claw +4 (1d1+1 plus grab)', { damage: '2', riders: ['grab'] }],
    ['handaxe +9 (1d6+3/×3plus 1d6 cold)', { multiplier: 3, extra: [{ damage: '1d6' }], riders: [] }],
    ['dart +5 (1d4/19–20plus poison)', { threat: 19, riders: ['poison'] }],
    ['+1 ghost touch mace +8 (1d8+1)', { touch: false }],
    ['incorporeal bite +8 (2d6)', { touch: true }],
    ['frost bomb +6 (2d6+3 cold)', { touch: true }],
    ['club +9 (1d6+1d6+5 nonlethal/19-20)', { damage: '1d6+5', nonlethal: true, extra: [{ damage: '1d6' }] }],
    ['rock +7 (120 ft.) (1d8+9)', { damage: '1d8+9', extra: [], riders: ['120 ft.'] }],
    ['spear +7 (1d8+3) (1d8+4)', { damage: '1d8+3', extra: [], riders: ['1d8+4'] }],
    ['touch +3 (1d4 temporary Strength)', { damage: '0', riders: ['1d4 temporary Strength'] }],
    ['swarm +0 (1d6)', { automatic: true, bonuses: [] }],
    ['ball and chain +5 (1d10)', { name: 'ball and chain' }],
  ])('%s', (melee, attack) => {
    expect(parseAttacks({ melee })).toMatchObject({ attacks: [attack], unread: [] })
  })

  test.each([
    ['axe +5 (1d8) or bite +3 (1d6) and 2 claws +3 (1d4)', [0, 1, 1]],
    ['axe +5 (1d8), and bite +0 (1d6 plus trip or grab), or fist +5 (1d3)', [0, 0, 1]],
    ['spear +9 (1d8+3) orlight mace +9 (1d6+3) or2 claws +4 (1d4) andbite +4 (1d6)', [0, 1, 2, 2]],
    ['bite +2 (1d4), orc double axe +5 (1d8) orclub +5 (1d6)', [0, 0, 1]],
    ['axe +5 (1d8) bite +0 (1d6); tail +0 (1d4)', [0, 0, 0]],
  ])('%s falls into its choices', (melee, groups) => {
    const { attacks, unread } = parseAttacks({ melee })
    expect(attacks.map(({ group }) => group)).toEqual(groups)
    expect(unread).toEqual([])
  })

  test.each(['see below', '1d4 tendrils +5 (1d6)', 'maul +5 (900d6)', '500 stings +1 (1)', 'stomp (2d6)'])(
    '"%s" stays as text beside what can be read',
    (text) => {
      expect(parseAttacks({ melee: `bite +1 (1d4), ${text}` })).toMatchObject({
        attacks: [{ name: 'bite' }],
        unread: [{ kind: 'melee', text }],
      })
    },
  )

  test('a dash is no attack', () => {
    expect(parseAttacks({ melee: '—', ranged: null })).toEqual({ attacks: [], unread: [] })
  })
})

describe('defences', () => {
  test.each([
    ['10/cold iron and good', [[10, [['cold iron', 'good']]]]],
    ['5/Silver or good', [[5, [['silver'], ['good']]]]],
    ['3/—', [[3, []]]],
    ['15/epic, good, and silver', [[15, [['epic', 'good', 'silver']]]]],
    [
      '10/magic (arrows only), 2/-',
      [
        [10, [['magic']]],
        [2, []],
      ],
    ],
  ])('DR %s', (text, expected) => {
    const { reductions, unread } = parseDamageReduction(text)
    expect(reductions.map(({ amount, overcomeBy }) => [amount, overcomeBy])).toEqual(expected)
    expect(unread).toEqual([])
  })

  test('DR without an amount stays as text', () => {
    expect(parseDamageReduction('varies')).toEqual({ reductions: [], unread: ['varies'] })
  })

  test.each([
    ['acid 10, cold 5', { acid: 10, cold: 5 }, []],
    ['cold and fire 10, Electricity 5', { cold: 10, fire: 10, electricity: 5 }, []],
    ['acid 5 sonic 20, charms', { acid: 5, sonic: 20 }, ['charms']],
  ])('Resist %s', (text, amounts, unread) => {
    expect(parseResistances(text)).toEqual({ amounts, unread })
  })

  test.each([
    ['5 (acid or fire)', { amount: 5, stoppedBy: ['acid', 'fire'] }],
    ['10 (good weapons and spells, silver)', { amount: 10, stoppedBy: ['good', 'silver'] }],
    ['2', { amount: 2, stoppedBy: [] }],
    ['some', null],
  ])('regeneration %s', (text, expected) => {
    expect(parseRegeneration(text)).toEqual(expected)
  })

  test.each([
    ['7', 7],
    ['1/2', 0.5],
    ['¼', 0.25],
    ['12/MR 5', 12],
    ['—', null],
    ['1/0', null],
  ])('CR %s', (text, expected) => {
    expect(parseChallengeRating(text)).toBe(expected)
  })
})
