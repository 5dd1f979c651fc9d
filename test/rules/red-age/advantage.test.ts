import { expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { cast, kesh, withCaster } from './party'

const who = 'Kesh'
const TIED = [{ type: 'prepare-fight' }, { type: 'set-initiative', who: 'Vey', initiative: 12 }]

/** What Kesh is asked to throw on d20s, when every die shows 10. */
function d20s(game, command) {
  const asked = []
  drive({ world: game.world, rules: game.rules, override: false }, dispatch(command), {
    answer(request) {
      if (request.kind === 'choice') return { value: request.form.suggested }
      const { dice, keep, purpose } = request
      if (dice.sides === 20 && request.who === game.creature(who).id) asked.push({ purpose, keep })
      return { faces: Array(dice.count).fill(Math.min(10, dice.sides)), typed: true }
    },
  })
  return asked
}

test.each([
  { purpose: 'initiative', before: [TIED[0]], line: { type: 'start-fight' } },
  { purpose: 'roll-off', before: TIED, line: { type: 'set-initiative', who, initiative: 12 } },
  { purpose: 'save called by the GM', line: { type: 'save', who, stat: 'wits', dc: 12 } },
  { purpose: 'save to keep Concentration', line: { type: 'damage', targets: [who], amount: 1 } },
  { purpose: 'save against an affliction', sheet: { mana: 2 }, line: { type: 'cast', who, power: 1 } },
  { purpose: 'overcasting', line: { type: 'cast', who, power: 4 } },
  {
    purpose: 'counterspell',
    line: { type: 'counterspell', who, power: 1, incomingPower: 2, against: 'Vey' },
  },
  {
    purpose: 'incoming spell',
    line: { type: 'counterspell', who: 'Vey', power: 1, incomingPower: 2, against: who },
  },
  { purpose: 'gnosis', sheet: { gnosis: 2 }, line: { type: 'second-sight', who, depth: 'open', power: 1 } },
])('+A or +D on every d20 reaches: $purpose', ({ purpose, sheet, before = [], line }) => {
  for (const [amount, keep] of [
    [1, 'highest'],
    [-1, 'lowest'],
  ]) {
    const game = cast(withCaster(kesh(sheet), 'Vey'), { power: 1, hold: 'concentration' })
    game.do({ type: 'add-effect', label: 'Luck', targets: [who], modifiers: [{ stat: 'advantage', amount }] })
    for (const step of before) game.do(step)
    const asked = d20s(game, line)
    expect(asked).toContainEqual({ purpose, keep })
    expect(asked.filter((one) => one.keep !== keep)).toEqual([])
  }
})

test('a changed score moves its save and initiative, on the card and in the roll', () => {
  const game = kesh().do({
    type: 'add-effect',
    label: 'Fox',
    targets: [who],
    modifiers: [{ stat: 'wits', amount: 6 }],
  })
  expect(game.card(who).defences.find(({ label }) => label === 'Wit').value).toBe('+5')
  const totals = () => game.events.filter(({ type }) => type === 'rolled').map(({ total }) => total)
  game.do({ type: 'save', who, stat: 'wits', dc: 12, dice: [10] })
  expect(totals()).toEqual([15])
  game.do({ type: 'prepare-fight' }).do({ type: 'start-fight', dice: [10] })
  expect(totals()).toEqual([14])
})
