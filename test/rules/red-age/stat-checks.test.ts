import { expect, test } from 'vitest'
import { entryText } from '../../../src-main/rules/core/journal/lines'
import { redAge } from '../../../src-main/rules/red-age'
import { Game } from '../../support/game'

const table = () => new Game(redAge).add('Ana', { level: 5, wits: 15, dexterity: 12, gnosis: 6 })
const check = (skill, more) => ({ type: 'check', targets: ['Ana'], skill, ...more })
const verdict = (game) => entryText(game.events).verdict.text

test.each([
  [check('wit', { dice: [10] }), '12'],
  [check('wits', { proficient: true, bonus: 1, dice: [10] }), '16'],
  [check('gnosis', { dice: [10] }), '16'],
  [check('dex', { advantage: 1, dice: [3, 10] }), '11'],
  [check('vigor', { choices: [2], dice: [10] }), '12'],
])('%j comes to %s', (line, total) => {
  expect(verdict(table().do(line))).toBe(total)
})

test('effects move a check and give it +D, and a condition with no figures is named', () => {
  const modifiers = [
    { stat: 'dexterity-advantage', amount: -1 },
    { stat: 'checks', amount: 2 },
    { stat: 'dexterity', amount: 3 },
  ]
  const game = table()
    .do({ type: 'add-effect', label: 'Palsy', targets: ['Ana'], modifiers })
    .do({ type: 'add-effect', label: 'Blinded', targets: ['Ana'] })
    .do(check('dex', { dice: [18, 4] }))
  expect([verdict(game), game.told]).toEqual(['8', expect.stringContaining('Not counted: blinded')])
})

test('an opponent rolls the same stat unless another is named', () => {
  const game = table().add('Raider', { witsMod: 5, dexterityMod: 0 }, 'npc')
  expect(verdict(game.do(check('wits', { against: { who: 'Raider' }, dice: [10, 12] })))).toBe('Failed')
  expect(verdict(game.do(check('wits', { against: { who: 'Raider', skill: 'dex' }, dice: [10, 12] })))).toBe(
    'Passed',
  )
})

test('a skill of another game is refused with the checks that there are', () => {
  expect(table().refusal(check('perc')).message).toContain('Vigor, Dexterity, Wits, Spirit and Gnosis')
})
