import { describe, expect, test } from 'vitest'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { Game } from '../../support/game'

const NEXT = { type: 'next-turn' }
const ORDER = ['Ana', 'Orc', 'Bo', 'Wolf']

function ambush(rules, surprised) {
  const game = new Game(ruleSets[rules]).do({ type: 'prepare-fight' })
  for (const [place, name] of ORDER.entries())
    game
      .add(name, { maxHp: 20 }, place % 2 ? 'npc' : 'pc')
      .do({ type: 'join-fight', targets: [name], initiative: 20 - 2 * place })
  return game.do({ type: 'start-fight', surprised })
}

function turn({ world }) {
  const [{ slots, turn, round }] = world.fights
  const who = slots.find(({ id }) => id === turn).creature
  return `${world.creatures.find(({ id }) => id === who).name} ${round}`
}

const turns = (game, count) => [turn(game), ...Array.from({ length: count - 1 }, () => turn(game.do(NEXT)))]

describe.each(Object.keys(ruleSets))('in %s', (rules) => {
  test('round 0 passes over the surprised, and takes 6 seconds', () => {
    const game = ambush(rules, ['Ana', 'Bo'])
    const { clock } = game.world
    expect(turns(game, 6)).toEqual(['Orc 0', 'Wolf 0', 'Ana 1', 'Orc 1', 'Bo 1', 'Wolf 1'])
    expect(game.world.clock - clock).toBe(6)
  })

  test('with everyone surprised there is no such round', () => {
    expect(turn(ambush(rules, ORDER))).toBe('Ana 1')
  })

  test('it goes on after a pause, and takes a newcomer and one who delays', () => {
    const game = ambush(rules, ['Ana', 'Bo']).add('Cy')
    game.do({ type: 'pause-fight' })
    expect(game.refusal({ type: 'start-fight', surprised: ['Orc'] }).message).toContain('has begun')
    game.do({ type: 'start-fight' }).do({ type: 'join-fight', targets: ['Cy'], initiative: 1 })
    game.do({ type: 'delay' }).do({ type: 'act-now', who: 'Orc' })
    expect(turns(game, 4)).toEqual(['Orc 0', 'Wolf 0', 'Cy 0', 'Ana 1'])
  })

  test('an effect of one round from it ends at the same place in round 1', () => {
    const game = ambush(rules, ['Ana', 'Bo']).do({
      type: 'add-effect',
      label: 'Smoke',
      targets: ['Bo'],
      lasts: '1 round',
    })
    expect(turns(game, 3).at(-1)).toBe('Ana 1')
    expect([game.effects('Bo').length, game.do(NEXT).effects('Bo').length]).toEqual([1, 0])
  })
})

test('the surprised are flat-footed until their first turn, and the others until theirs', () => {
  const game = ambush('rocksfall', ['Ana', 'Bo'])
  const flat = () =>
    ORDER.filter((name) =>
      game.rules.conditionsOf(game.world, game.creature(name)).includes('flat-footed'),
    ).join()
  expect([flat(), ...Array.from({ length: 4 }, () => game.do(NEXT) && flat())]).toEqual([
    'Ana,Bo,Wolf',
    'Ana,Bo',
    'Bo',
    'Bo',
    '',
  ])
})

test('a surprise round has no room for a full attack', () => {
  const game = ambush('rocksfall', ['Ana']).do({
    type: 'edit-character',
    who: 'Orc',
    values: { melee: '2 claws +4 (1d4)' },
  })
  expect(game.refusal({ type: 'attack', who: 'Orc', target: 'Ana', full: true })).toMatchObject({
    message: expect.stringContaining('in the surprise round'),
    overridable: true,
  })
})
