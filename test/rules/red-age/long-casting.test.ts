import { expect, test } from 'vitest'
import { cast, kesh, labels, withCaster } from './party'

function begun() {
  return cast(withCaster(kesh(), 'Vey').add('Orc', {}, 'npc'), {
    spell: 'Rite',
    power: 2,
    castingTime: '10 minutes',
    lasts: '1 hour',
    wait: false,
    helpers: [{ who: 'Vey', mana: 2 }],
    targets: ['Kesh', 'Orc'],
  })
}

test.each([
  { lost: 'a helper who dies', line: { type: 'set-status', who: 'Vey', status: 'dead' }, mana: 14 },
  {
    lost: 'a helper who is stunned',
    line: { type: 'add-effect', label: 'Stunned', targets: ['Vey'] },
    mana: 14,
  },
  { lost: 'a helper who is removed', line: { type: 'remove-character', who: 'Vey' }, mana: 14 },
  { lost: 'a target that is removed', line: { type: 'remove-character', who: 'Orc' }, mana: 16 },
])('a long casting is finished without $lost', ({ line, mana }) => {
  const game = begun().do(line).do({ type: 'pass-time', duration: '10 minutes' })
  expect(labels(game)).toEqual(['Rite'])
  expect(game.value('Kesh', 'mana')).toBe(mana)
})

test.each(['Kesh', 'Vey'])('%s can cast nothing else meanwhile, unless the GM allows it', (who) => {
  expect(begun().refusal({ type: 'cast', who, power: 1 })).toMatchObject({ code: 'busy', overridable: true })
})
