import { expect, test } from 'vitest'
import { creatureViews } from '../../../src-main/campaign/views/kept-creatures'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { pastedLines } from '../../../src-renderer/party/pasted-lines'
import { Game } from '../../support/game'

const withAna = (values) => new Game(rocksfall).add('Ana', { level: 5, con: 14, ...values })
const effect = (label, more = {}) => ({ type: 'add-effect', label, targets: ['Ana'], ...more })

test.each([
  { values: { class: 'Mystic' }, casts: true, subtitle: 'Mystic 5 · BMB 6' },
  { values: { class: 'Wizard' }, casts: false, subtitle: 'Wizard 5 · no BMB' },
  { values: { class: 'Soldier', bmb: 0 }, casts: false, subtitle: 'Soldier 5' },
  { values: { class: 'Soldier', bmb: 0, source: 1 }, casts: true, subtitle: 'Soldier 5' },
])('$subtitle casts: $casts', ({ values, casts, subtitle }) => {
  const card = withAna({ armor: 'Chainmail', ...values }).card('Ana')
  expect(card).toMatchObject({ casts, subtitle })
  expect(card.chips.some(({ text }) => text.includes('spell failure'))).toBe(casts)
})

test('a card shows AC and saves as they stand', () => {
  const game = withAna({ ac: 15, fort: 4, will: 1 }).do(effect('Shaken')).do(effect('Stunned'))
  expect(game.card('Ana').defences.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'AC 13',
    'Fort +2',
    'Will −1',
  ])
})

test.each([
  [effect('Paralysed'), 'bad'],
  [effect('Shaken'), 'warn'],
  [effect('Curse', { modifiers: [{ stat: 'will', amount: -2 }] }), 'warn'],
  [effect('Invisible'), null],
  [effect('Bless', { modifiers: [{ stat: 'attack', amount: 1 }] }), null],
])('%o harms: %s', (command, harm) => {
  expect(creatureViews(withAna().do(command))[0].effects[0].harm).toBe(harm)
})

test('an attack that cannot be read stays as text, and says so', () => {
  const game = withAna({ melee: 'bite +3 (1d6+1), a withering look' }).do(effect('Shaken'))
  expect(game.fact('Ana', 'Melee')).toEqual({
    label: 'Melee',
    value: 'bite +3 (1d6+1), a withering look',
    warning: expect.stringMatching(/^“a withering look” cannot be read/),
  })
  expect(game.fact('Ana', 'Now to hit').value).toBe('−2 (shaken)')
})

test('more fos than a round holds takes its time only between fights', () => {
  const take = { type: 'take-fos', who: 'Ana', doses: 9, unhurried: 'if-needed' }
  const amounts = (game) => game.card('Ana').detail.intakes.map(({ doses }) => doses)
  const game = withAna({ class: 'Mystic' })
  expect(amounts(game)).toEqual([2, 4, 6, 14])
  expect(withAna({ class: 'Mystic' }).do(take).told).toContain('Over 2 rounds')
  game.do({ type: 'start-fight', dice: [10] })
  expect(amounts(game)).toEqual([2, 4, 6])
  expect(game.refusal(take).code).toBe('too-much-at-once')
})

test('a pasted stat block gets its headings, keywords and whole lines back', () => {
  const text = 'DEFENSE\nhp 13 (2d8+4)\nFort +2, Ref +2,\nWill +5\nStench (Ex) Those who come\nclose gag.'
  expect(pastedLines(text)).toEqual([
    { heading: true, pieces: ['DEFENSE'] },
    { heading: false, pieces: ['', 'hp', ' 13 (2d8+4)'] },
    { heading: false, pieces: ['', 'Fort', ' +2, ', 'Ref', ' +2, ', 'Will', ' +5'] },
    { heading: false, pieces: ['', 'Stench (Ex)', ' Those who come close gag.'] },
  ])
})
