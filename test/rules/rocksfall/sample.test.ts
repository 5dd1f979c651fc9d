import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { Game } from '../../support/game'

test('the sample campaign scripts every die and stops mid-fight after a backlash and a surge', () => {
  const game = new Game(rocksfall)
  const tallies = []
  for (const line of readFileSync('resources/samples/rocksfall.jsonl', 'utf8').trim().split('\n'))
    tallies.push(...game.do(JSON.parse(line)).events.flatMap((event) => event.what ?? []))
  expect(tallies).toEqual(expect.arrayContaining(['backlash', 'surge']))
  expect(game.world.fights).toMatchObject([{ status: 'running', round: 2 }])
  expect(game.world.session).toMatchObject({ number: 2, title: 'Ambush at the ford' })
  // The next turn is the monster's: a potion's ward takes its acid for one, and evasion for the other.
  game.do({ type: 'next-turn' })
  game.do({
    type: 'use',
    who: 'Weir lurker',
    what: 'breath weapon',
    targets: ['Tobin', 'Éowa'],
    dice: [3, 3, 3, 3, 1, 20, 2],
  })
  expect([game.value('Tobin', 'hp'), game.value('Éowa', 'hp')]).toEqual([42, 28])
})
