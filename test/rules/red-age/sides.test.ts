import { expect, test } from 'vitest'
import { kesh, withCaster } from './party'

function fight() {
  const game = withCaster(withCaster(kesh(), 'Bo'), 'Cy').do({
    type: 'set-ruling',
    id: 'initiative',
    value: 'sides',
  })
  game.do({ type: 'prepare-fight' }).do({ type: 'add-npcs', name: '2 Reaver init +9' })
  return game.do({ type: 'start-fight', dice: [3, 4, 1, 4] })
}

function turns(game, count) {
  return Array.from({ length: count }, () => {
    const [{ slots, turn }] = game.world.fights
    const { name } = game.creature(slots.find(({ id }) => id === turn).creature)
    game.do({ type: 'next-turn' })
    return name
  }).join(', ')
}

test('those who beat the foes’ one roll act first, a tie does not, and then whole sides alternate', () => {
  expect(turns(fight(), 8)).toBe('Bo, Reaver 1, Reaver 2, Kesh, Cy, Bo, Reaver 1, Reaver 2')
})

test('a foe who comes later joins the side without a roll', () => {
  expect(turns(fight().do({ type: 'add-npcs', name: 'Hound' }), 5)).toBe(
    'Bo, Reaver 1, Reaver 2, Hound, Kesh',
  )
})
