import { expect, test } from 'vitest'
import { publicEvents } from '../../../src-main/campaign/views/public-events'
import { entryText } from '../../../src-main/rules/core/journal/lines'
import { arena, damage, verdictOf } from '../pathfinder/arena'

const heard = (game) => entryText(publicEvents(game.events)).verdict?.text

test('a group save says who passed, who failed, the damage and who fell, and then the Source', () => {
  const game = arena({ bmb: 5, source: 2 }, { maxHp: 12 })
    .add('Bo', { maxHp: 30, ref: 0 })
    .add('Spy', { maxHp: 5, ref: 0, hidden: true }, 'npc')
  const targets = ['Ana', 'Bo', 'Orc', 'Spy']
  game.do({ type: 'save', targets, stat: 'ref', dc: 15, amount: 14, dice: [18, 18, 2, 2, 20] })
  expect(verdictOf(game)).toBe(
    'Ana and Bo save, 7 damage; Orc and Spy fail, 14 damage · Orc and Spy fall · Ana holds the Source',
  )
  expect(heard(game)).toBe('Ana and Bo save, 7 damage; Orc fails · Orc falls · Ana holds the Source')
})

test('only the GM reads what gets past an NPC’s defences', () => {
  const game = arena({ melee: 'club +9 (1d6+4)' }, { dr: '5/-' })
  game.do({ type: 'attack', who: 'Ana', target: 'Orc', dice: [10, 3] })
  expect([verdictOf(game), heard(game)]).toEqual(['Hits for 2', 'Hits'])
  game.do(damage('Orc', 9, { damageType: 'slashing' }))
  expect([verdictOf(game), heard(game)]).toEqual(['Orc takes 4', undefined])
})

test('a character falls below 0 hit points, and only once', () => {
  const game = arena()
  expect([50, 1, 1].map((amount) => verdictOf(game.do(damage('Ana', amount))))).toEqual([
    undefined,
    'Ana falls',
    undefined,
  ])
})
