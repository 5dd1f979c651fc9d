import { expect, test } from 'vitest'
import { cast, kesh, labels, withCaster } from './party'

const STUN = {
  name: 'Stun',
  level: 1,
  duration: '1 minute',
  outcomes: [{ kind: 'condition', condition: 'stunned' }],
}
const BLAST = { name: 'Blast', level: 1, outcomes: [{ kind: 'damage', amount: '(Power)d6' }] }
const trio = (values) => withCaster(withCaster(kesh(), 'Bo', values), 'Cy')
const on = (game, definition, more) =>
  cast(game, { spell: definition.name, definition, targets: ['Bo'], ...more })
const counter = (who, more) => ({
  type: 'counterspell',
  who,
  power: 1,
  against: 'Kesh',
  incomingPower: 1,
  ...more,
})

test('a spell that stuns does not stop its victim from countering it, though another stun does', () => {
  expect(labels(on(trio(), STUN).do(counter('Bo')), 'Bo')).toEqual([])
  const stunned = trio().do({ type: 'add-effect', label: 'Stunned', targets: ['Bo'] })
  expect(on(stunned, STUN).refusal(counter('Bo')).code).toBe('cannot-cast')
})

test('one whom a spell wounds mortally can counter it, and has the Life back', () => {
  const game = on(trio({ hp: 1, life: 3 }), BLAST, { dice: [6] }).do(counter('Bo'))
  expect(['hp', 'life', 'woundCount'].map((key) => game.value('Bo', key))).toEqual([1, 3, 0])
  expect(game.world.followUps).toEqual([])
})

test.each([{ declare: true }, { declare: false }])(
  'a cancelled spell cannot be countered again: %o',
  (manner) => {
    const game = on(trio(), STUN, manner).do(counter('Bo'))
    for (const described of [{}, { against: undefined, incomingSpell: 'Stun' }])
      expect(game.refusal(counter('Cy', described)).message).toContain(
        'Kesh’s Stun has been cancelled already',
      )
    expect(on(game, STUN).do(counter('Cy')).value('Cy', 'mana')).toBe(15)
  },
)

test('a dormant spell outlasts its target, and strikes another at the Power that it was cast with', () => {
  const game = on(trio(), BLAST, { power: 3, trigger: 'the door opens' }).do({
    type: 'remove-character',
    who: 'Bo',
  })
  const trigger = { type: 'trigger-spell', effect: game.effects('Kesh')[0].id, targets: ['Cy'] }
  expect(game.forecast(trigger).targets[0].damage).toBeCloseTo(10.5)
  expect(game.do({ ...trigger, dice: [1, 2, 3] }).value('Cy', 'hp')).toBe(34)
})
