import { expect, test } from 'vitest'
import { arena } from './arena'

const ANA = {
  bab: 4,
  cmb: 4,
  feats: 'Power Attack',
  melee: 'longsword +6 (1d8)',
  source: 10,
  bmb: 5,
  int: 16,
}
const table = (ana = {}) => arena({ ...ANA, ...ana }, { cmd: 12 }).add('Imp', { maxHp: 9 }, 'npc')
const attack = (target, more) => ({ type: 'attack', who: 'Ana', target, ...more })

test.each([
  ['Reflex save bonus', (who) => ({ type: 'save', targets: [who], stat: 'ref', dc: 15 })],
  [
    'Reflex save bonus',
    (who) => ({ type: 'save', targets: ['Ana', who], stat: 'ref', dc: 15, amount: '2d6' }),
  ],
  ['Will save bonus', (who) => ({ type: 'cast', who: 'Ana', spell: 'Slow', targets: [who] })],
  ['AC', attack],
  ['CMD', (target) => ({ type: 'maneuver', who: 'Ana', target, kind: 'trip' })],
])('a forecast names a missing %s as a guess, and nothing that the sheet has', (what, commandOn) => {
  expect(table().forecast(commandOn('Imp')).caveat).toContain(
    `These odds are a guess until you give: ${what} of Imp.`,
  )
  expect(table().forecast(commandOn('Orc')).caveat ?? '').not.toContain('guess')
})

test('so is the grip of an unlisted weapon, where it changes the damage', () => {
  const game = table({ melee: 'zweihak +6 (1d8)' })
  expect(game.forecast(attack('Orc', { using: ['power attack'] })).caveat).toContain('Grip of “zweihak”')
  expect(game.forecast(attack('Orc')).caveat).toBeUndefined()
})
