import { expect, test } from 'vitest'
import { character, exported, played } from './support'

const CASTER = {
  tradition: 'Sorcerer',
  level: 5,
  vigor: 12,
  wits: 15,
  spirit: 16,
  maxHp: 30,
  instrumentsInUse: 3,
}
const EVENING = [
  character('Kesh', { ...CASTER, mana: 2 }),
  character('Vey', CASTER),
  { type: 'cast', who: 'Kesh', spell: 'Gale', power: 3, dice: [1, 5, 4, 7] },
  { type: 'counterspell', who: 'Vey', spell: 'Calm', power: 3, incomingSpell: 'Gale', incomingPower: 3 },
  { type: 'cast', who: 'Vey', spell: 'Rift', power: 4, dice: [20] },
  { type: 'cast', who: 'Vey', spell: 'Rift', power: 4, dice: [19], choices: ['Soulburnt'] },
  { type: 'damage', targets: ['Vey'], amount: 36, dice: [1], choices: ['Cracked ribs'] },
]

async function lines(script, players) {
  const text = await exported(await played(script, { rules: 'red-age' }), 'md', { brief: true, players })
  return text.split('\n').filter((line) => line.startsWith('- '))
}

test('every price, affliction, Wound, overcast and counterspell is in the short account', async () => {
  expect((await lines(EVENING, false)).slice(0, 5)).toEqual([
    '- Kesh overdrew 3 Mana and was afflicted: Burnout.',
    '- Vey counters Gale with Calm. Countered. Cancelled entirely.',
    '- Vey overcast Rift, and paid no price.',
    '- Vey overcast Rift. Moderate price: Soulburnt.',
    '- Vey came to lasting harm: a Wound (Cracked ribs).',
  ])
})

test('the players learn which affliction it is only when it sets in', async () => {
  const before = await lines(EVENING, true)
  expect([before[0], before.join().includes('Burnout')]).toEqual([
    '- Kesh overdrew 3 Mana and was afflicted.',
    false,
  ])
  expect(await lines([...EVENING, { type: 'pass-time', duration: '3 hours' }], true)).toContain(
    '- Burnout set in for Kesh.',
  )
})
