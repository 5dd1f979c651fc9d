import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { world } from '../../../src-main/rules/core/world/world'
import { redAge } from '../../../src-main/rules/red-age'
import { Game } from '../../support/game'

test('the sample stops mid-fight in its second game session, after an overdraw and an overcast', () => {
  const game = new Game(redAge)
  for (const line of readFileSync('resources/samples/red-age.jsonl', 'utf8').trim().split('\n'))
    game.do(JSON.parse(line))
  expect(world.parse(game.world)).toMatchObject({
    session: { number: 2 },
    fights: [{ status: 'running', round: 2 }],
  })
  expect(game.value('Kesh', 'overdrawn')).toBe(3)
  expect(game.value('Mother Anwen', 'overcasts')).toBe(1)
  expect([game.value('Dagr', 'life'), game.value('Dagr', 'woundCount')]).toEqual([12, 1])
  for (const { name, sheet } of game.world.creatures) {
    expect(redAge.stored.sheet.parse(sheet)).toEqual(sheet)
    expect(game.card(name).detail.caster).toBe(!/Dagr|Raider|Priest/.test(name))
  }
})
