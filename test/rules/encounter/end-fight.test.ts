import { expect, test } from 'vitest'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

function fought() {
  const game = new Game(ruleSets.rocksfall).add('Ana', { initiative: 0 }).do({ type: 'prepare-fight' })
  for (const name of ['Villain', 'Runaway', 'Fallen', 'Slain', 'Troll']) {
    const values = name === 'Troll' ? { regeneration: '5 (fire)' } : {}
    game.do({ type: 'add-npcs', name, maxHp: 30, initiative: 1, values })
  }
  return game
    .do({ type: 'start-fight', dice: [10] })
    .do({ type: 'damage', targets: ['Fallen', 'Troll'], amount: 36 })
    .do({ type: 'set-status', who: 'Slain', status: 'dead' })
    .do({ type: 'leave-fight', who: 'Runaway' })
}

const npcs = ({ world }) => world.creatures.flatMap(({ kind, name }) => (kind === 'npc' ? name : []))

test.each([
  { keepNpcs: undefined, kept: ['Villain', 'Runaway', 'Troll'] },
  { keepNpcs: true, kept: ['Villain', 'Runaway', 'Fallen', 'Troll'] },
  { keepNpcs: false, kept: [] },
])('ending a fight with keepNpcs $keepNpcs keeps $kept', ({ keepNpcs, kept }) => {
  expect(npcs(fought().do({ type: 'end-fight', keepNpcs }))).toEqual(kept)
})

test('only the GM is told who is kept, and the next fight’s end leaves them alone', () => {
  const game = fought().do({ type: 'end-fight' })
  expect(game.events.find(({ text }) => text?.startsWith('Kept'))).toMatchObject({ audience: 'gm' })
  game.do({ type: 'start-fight', dice: [10] }).do({ type: 'end-fight', keepNpcs: false })
  expect(npcs(game)).toEqual(['Villain', 'Runaway', 'Troll'])
})

test('discarding a prepared fight clears away its own NPCs, and none who fled from another', () => {
  const game = fought()
    .do({ type: 'prepare-fight', name: 'Later' })
    .do({ type: 'add-npcs', fight: 'Later', name: 'Guard' })
    .do({ type: 'end-fight', fight: 'Later' })
  expect(npcs(game)).toEqual(['Villain', 'Runaway', 'Fallen', 'Slain', 'Troll'])
})
