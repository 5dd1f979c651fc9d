import { expect, test } from 'vitest'
import { readNpcLine } from '../../../src-main/rules/encounter/npc-line'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

test.each([
  ['Reaver hp 15 def 14 axe +5 (1d8+2)', 'Reaver', { maxHp: 15, defense: 14, melee: 'axe +5 (1d8+2)' }],
  ['Ash Wolf, HP: 9, Defense 13, init −1', 'Ash Wolf', { maxHp: 9, defense: 13, initiative: -1 }],
  ['Bog Hag 2 claws +4 (1d6) hp20 life 12', 'Bog Hag', { maxHp: 20, maxLife: 12, melee: '2 claws +4 (1d6)' }],
  [
    'Scout hp 8 short sword +3 (1d6) or bow +4 (1d8) or club +1 (1d4)',
    'Scout',
    { maxHp: 8, melee: 'short sword +3 (1d6) or club +1 (1d4)', ranged: 'bow +4 (1d8)' },
  ],
  ['Seer cl 5 dc 15 spirit +6 wits 15', 'Seer', { casterLevel: 5, spellDc: 15, spiritSave: 6, wits: 15 }],
  ['Guard 12', 'Guard 12', {}],
  ['Keeper of Gate 9 (north)', 'Keeper of Gate 9 (north)', {}],
])('%s', (line, name, values) => {
  expect(readNpcLine(line, ruleSets['red-age'].fields)).toEqual({ name, values })
})

test.each([
  ['red-age', 'defense'],
  ['rocksfall', 'ac'],
])('one line makes six in %s', (rules, key) => {
  const game = new Game(ruleSets[rules]).do({ type: 'prepare-fight' })
  game.do({ type: 'add-npcs', name: '6 Reaver hp 15 def 14 axe +5 (1d8+2)' })
  expect(['maxHp', key, 'melee'].map((one) => game.value('Reaver 6', one))).toEqual([
    15,
    14,
    'axe +5 (1d8+2)',
  ])
})

test('a number that one copy is asked for serves them all, and no other NPC', () => {
  const game = new Game(ruleSets['red-age']).do({ type: 'prepare-fight' })
  game.do({ type: 'add-npcs', name: '3 Reaver' }).do({ type: 'add-npcs', name: 'Hag' })
  game.do({
    type: 'save',
    targets: ['Reaver 1', 'Reaver 2'],
    stat: 'wits',
    dc: 12,
    choices: [3],
    dice: [5, 5],
  })
  expect(['Reaver 3', 'Hag'].map((name) => game.value(name, 'witsSave'))).toEqual([3, null])
})
