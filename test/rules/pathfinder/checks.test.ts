import { describe, expect, test } from 'vitest'
import { entryText } from '../../../src-main/rules/core/journal/lines'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { Game } from '../../support/game'

const SCORES = { str: 14, dex: 16, con: 10, int: 12, wis: 8, cha: 10, maxHp: 20 }
const SKILLS =
  'Craft (alchemy) +10, Craft (bows) +4, Heal +9, Knowledge (arcana, planes) +12, Perception +7, Stealth +11 (+15 in water), Swim –1; Racial Modifiers +4 Acrobatics when jumping'

const table = (values = {}) => new Game(rocksfall).add('Ana', { ...SCORES, ...values })
const check = (skill, more) => ({ type: 'check', targets: ['Ana'], skill, ...more })
const under = (game, label, more) => game.do({ type: 'add-effect', label, targets: ['Ana'], ...more })
const verdict = (game) => entryText(game.events).verdict.text
const bonus = (game, skill) =>
  game.do(check(skill, { dice: [10] })).events.find(({ type }) => type === 'rolled').total - 10

describe('the bonus', () => {
  test.each([
    ['perc', 7],
    ['PERCEPTION check', 7],
    ['know planes', 12],
    ['arcana', 12],
    ['Craft (bows)', 4],
    ['craft', 10],
    ['craft traps', 1],
    ['swim', -1],
    ['stealth', 11],
    ['acro', 3 - 5 - 2],
    ['sense', -1],
    ['dex', 3],
    ['int', 1],
  ])('for “%s”, in chainmail with a heavy shield, is %i', (skill, expected) => {
    expect(bonus(table({ skills: SKILLS, armor: 'Chainmail', shield: 'Heavy shield' }), skill)).toBe(expected)
  })

  test.each([
    [{ armor: '+1 full plate' }, 3 - 5],
    [{ armor: 'Mithral breastplate' }, 3 - 1],
    [{ armor: 'Masterwork studded leather', shield: 'darkwood buckler' }, 3],
    [{ size: 'Small' }, 3 + 4],
    [{ size: 'Huge' }, 3 - 8],
  ])('for Stealth that is not printed, with %j, is %i', (values, expected) => {
    expect(bonus(table(values), 'stealth')).toBe(expected)
  })

  test.each([
    ['Shaken', 'heal', 7],
    ['Sickened', 'str', 0],
    ['Entangled', 'stealth', 9],
    ['Blinded', 'stealth', 7],
    ['Blinded', 'heal', 9],
    ['Invisible', 'stealth', 31],
    ['Deafened', 'perc', 3],
    ['Asleep', 'perc', -3],
  ])('under %s for %s is %i', (condition, skill, expected) => {
    expect(bonus(under(table({ skills: SKILLS }), condition), skill)).toBe(expected)
  })

  test('takes the better of two effects of one type, on the skill or on all', () => {
    const game = table({ skills: SKILLS })
    under(game, 'Cloak', { modifiers: [{ stat: 'stealth', amount: 5, type: 'competence' }] })
    under(game, 'Song', { modifiers: [{ stat: 'skills', amount: 2, type: 'competence' }] })
    expect([bonus(game, 'stealth'), bonus(game, 'heal')]).toEqual([16, 11])
  })

  test('is asked once for all the copies of an NPC that has only a name', () => {
    const game = table().do({ type: 'prepare-fight' }).do({ type: 'add-npcs', name: '2 × Goblin' })
    game.do(check('stealth', { targets: ['Goblin 1', 'Goblin 2'], dc: 15, choices: [10], dice: [4, 5] }))
    expect([verdict(game), game.value('Goblin 2', 'skills')]).toEqual([
      'Goblin 2 passes; Goblin 1 fails',
      'Stealth +10',
    ])
  })
})

test.each([
  [{ skills: SKILLS }, 'stealth', 'Not counted: +15 in water'],
  [{ skills: SKILLS }, 'acrobatics', 'Not counted: +4 Acrobatics when jumping'],
  [{ armor: 'Beetle carapace' }, 'climb', 'Not counted: the check penalty of Beetle carapace'],
  [{}, 'spellcraft', 'It takes training'],
])('what cannot be counted is named on the roll and its forecast: %j, %s', (values, skill, note) => {
  const game = table(values)
  expect(game.forecast(check(skill)).notes.join()).toContain(note)
  expect(game.do(check(skill, { dice: [10] })).told).toContain(note)
})

test.each([
  ['percption', /No check is called “percption”. The nearest are Perception/],
  ['sneak', /nearest are/],
  ['dis', /fits Disable Device and Disguise/],
  ['?', /No check is called/],
])('“%s” is refused with the nearest names', (skill, message) => {
  expect(table().refusal(check(skill, { dc: 10 })).message).toMatch(message)
})

describe('the result', () => {
  const three = () =>
    table({ skills: SKILLS })
      .add('Bo', { ...SCORES, perception: 2, skills: 'Ride +5' })
      .add('Cy', SCORES)
  const all = (skill, more) => check(skill, { targets: ['Ana', 'Bo', 'Cy'], ...more })

  test('says who passed, and a natural 20 or 1 is not special', () => {
    expect(verdict(three().do(all('perc', { dc: 20, dice: [13, { total: 20, natural: 1 }, 20] })))).toBe(
      'Ana and Bo pass; Cy fails',
    )
  })

  test('with no DC gives the totals, highest first', () => {
    expect(verdict(three().do(all('perc', { dice: [1, 18, 11] })))).toBe('Bo 20, Cy 10, Ana 8')
  })

  test('of an opposed check must beat the opponent, who rolls first', () => {
    const game = three().add('Goblin', { skills: 'Stealth +10' }, 'npc')
    const line = all('perc', { against: { who: 'Goblin' } })
    // With d20 + 7 against d20 + 10, 136 of the 400 pairs are higher.
    expect(game.forecast(line).details[0]).toContain('+7, 34%')
    expect(verdict(game.do({ ...line, dice: [5, 9, 13, 2] }))).toBe('Ana passes; Bo and Cy fail')
  })

  test('against a hidden opponent is kept from the players', () => {
    const game = three().add('Goblin', { skills: 'Stealth +10', hidden: true }, 'npc')
    game.do(all('perc', { against: { who: 'Goblin' }, dice: [5, 9, 13, 2] }))
    expect(game.events.filter(({ audience }) => audience === 'all')).toEqual([])
  })

  test('fails the senseless and the untrained without a roll, unless it is done anyway', () => {
    const game = three().do({ type: 'add-effect', label: 'Unconscious', targets: ['Cy'] })
    expect(verdict(game.do(all('arcana', { dc: 11, dice: [1] })))).toBe('Ana passes; Bo and Cy fail')
    expect(game.told).toMatch(/Bo is untrained in Knowledge \(arcana\)\nCy is unconscious/)
    expect(verdict(game.do(all('arcana', { dc: 10, dice: [1, 9] })))).toBe('Ana and Bo pass; Cy fails')
    expect(game.refusal(check('umd'))).toMatchObject({ overridable: true })
    expect(verdict(game.do(check('umd', { dc: 20, override: true, dice: [20] })))).toBe('Passed')
  })

  test('of taking 10 needs no die', () => {
    expect(verdict(three().do(all('perc', { dc: 12, take: 10 })))).toBe('Ana and Bo pass; Cy fails')
  })
})
