import { describe, expect, test } from 'vitest'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

describe.each(Object.values(ruleSets))('$name', (rules) => {
  const party = () =>
    new Game(rules).add('Ilse Søndergård', { level: 5, maxHp: 30 }).add('Oren Vale', { level: 4, maxHp: 20 })
  const hp = (game) => [game.value('Ilse', 'hp'), game.value('Oren', 'hp')]

  test.each([
    [{ level: 'five' }, 'Level must be a whole number from 0 to 100, not "five"'],
    [{ level: 2.5 }, 'Level must be a whole number'],
    [{ luck: 3 }, 'has no "luck"'],
    [{ name: 'ILSE  søndergård' }, 'Somebody is already called'],
    [{ name: ' ' }, 'A name needs'],
  ])('setting %j is refused', (values, message) => {
    expect(party().refusal({ type: 'edit-character', who: 'Oren', values }).message).toContain(message)
  })

  test('a number that is set directly is marked in the journal', () => {
    const game = party().do({ type: 'edit-character', who: 'Oren', values: { hp: 7 } })
    expect(hp(game)).toEqual([30, 7])
    expect(game.events).toContainEqual(
      expect.objectContaining({ type: 'overrode', text: 'Set directly: Hit points 20 → 7' }),
    )
  })

  test('a private note on a character is never journalled in words', () => {
    const game = party().do({ type: 'edit-character', who: 'Oren', values: { notes: 'A traitor' } })
    expect(game.told).not.toContain('traitor')
    expect(game.events.filter(({ audience }) => audience === 'all')).toEqual([])
  })

  test('importing again updates, keeps wounds and never duplicates', () => {
    const game = party().do({ type: 'damage', targets: ['Oren'], amount: 5 })
    game.do({
      type: 'import-characters',
      characters: [{ name: 'oren vale', values: { level: 5, maxHp: 26, hp: 26 } }],
    })
    expect([game.world.creatures.length, game.value('Oren', 'level'), game.value('Oren', 'hp')]).toEqual([
      2, 5, 21,
    ])
  })

  test('a level brings its hit points', () => {
    const game = party().do({ type: 'level-up', who: 'Oren', hitPoints: 6 })
    expect([game.value('Oren', 'level'), game.value('Oren', 'hp')]).toEqual([5, 26])
  })

  test('one roll of damage hits several, some for half; healing stops at the maximum', () => {
    const game = party().do({
      type: 'damage',
      targets: ['Ilse', 'Oren'],
      half: ['Oren'],
      amount: '2d6+1',
      dice: [4, 6],
    })
    expect(hp(game)).toEqual([19, 15])
    expect(hp(game.do({ type: 'heal', targets: ['Ilse', 'Oren'], amount: 8 }))).toEqual([27, 20])
  })

  test('temporary hit points go first, and each target has their own', () => {
    const game = party().do({
      type: 'add-effect',
      label: 'Aid',
      targets: ['Ilse', 'Oren'],
      modifiers: [{ stat: 'temp-hp', amount: 5 }],
    })
    expect(hp(game.do({ type: 'damage', targets: ['Ilse'], amount: 7 }))).toEqual([28, 20])
    expect(hp(game.do({ type: 'damage', targets: ['Oren'], amount: 3 }))).toEqual([28, 20])
    expect(hp(game.do({ type: 'damage', targets: ['Oren'], amount: 3 }))).toEqual([28, 19])
  })

  test('an NPC with only a name fights and takes damage without a question', () => {
    const game = new Game(rules)
      .add('Wolf', {}, 'npc')
      .do({ type: 'prepare-fight' })
      .do({ type: 'join-fight', targets: ['Wolf'] })
    game.do({ type: 'start-fight', dice: [9] }).do({ type: 'damage', targets: ['Wolf'], amount: 6 })
    expect(game.creature('Wolf').wounds).toBe(6)
  })

  test('a first name that two share is refused', () => {
    expect(party().add('Oren Reed').refusal({ type: 'level-up', who: 'Oren' }).message).toBe(
      '"Oren" could be Oren Vale or Oren Reed.',
    )
  })

  test('a misspelt argument is refused by name', () => {
    expect(party().refusal({ type: 'level-up', who: 'Oren', hitpoints: 4 }).message).toContain('hitpoints')
  })
})

test('a spell ends when the NPC who was keeping it up is removed', () => {
  const game = new Game(ruleSets['red-age'])
    .add('Dagr')
    .add('Priest', { level: 5, tradition: 'Theurge', instruments: 'Symbol' }, 'npc')
  game.do({
    type: 'cast',
    who: 'Priest',
    spell: 'Hold',
    power: 1,
    hold: 'concentration',
    lasts: '1 hour',
    targets: ['Dagr'],
  })
  expect(game.effects('Dagr')).toHaveLength(1)
  expect(game.do({ type: 'remove-character', who: 'Priest' }).effects('Dagr')).toEqual([])
})
