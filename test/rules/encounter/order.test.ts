import { describe, expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { Game } from '../../support/game'

function prepared(initiatives = { A: 21, B: 17, C: 8 }) {
  const game = new Game(rocksfall)
  for (const name of Object.keys(initiatives)) game.add(name, { level: 3, maxHp: 30, con: 10, initiative: 0 })
  game.do({ type: 'prepare-fight', name: 'Ford' })
  for (const [who, initiative] of Object.entries(initiatives))
    game.do({ type: 'set-initiative', who, initiative })
  return game
}

const started = () => prepared().do({ type: 'start-fight' })
const fightOf = (game) => game.world.fights.find(({ status }) => status === 'running') ?? game.world.fights[0]
const order = (game) =>
  fightOf(game).slots.flatMap(({ creature }) => (creature ? game.creature(creature).name : []))
const next = (game) => game.do({ type: 'next-turn' })

function turn(game) {
  const { slots, turn, round } = fightOf(game)
  return `${game.creature(slots.find(({ id }) => id === turn).creature).name}${round}`
}

const coming = (game, count) => Array.from({ length: count }, () => turn(next(game))).join(' ')

describe('initiative', () => {
  test('whoever has no typed initiative rolls when the fight starts', () => {
    const game = new Game(rocksfall).add('A', { initiative: 2 }).add('B', { initiative: 5 })
    game.do({ type: 'prepare-fight' }).do({ type: 'set-initiative', who: 'A', initiative: 11 })
    game.do({ type: 'start-fight', dice: [7] })
    expect(fightOf(game).slots.map(({ initiative }) => initiative)).toEqual([12, 11])
    expect(turn(game)).toBe('B1')
  })

  test('a tie goes to the higher modifier', () => {
    const game = new Game(rocksfall).add('A', { initiative: 1 }).add('B', { initiative: 3 })
    expect(order(game.do({ type: 'start-fight', dice: [12, 10] }))).toEqual(['B', 'A'])
  })

  test.each([
    { rollOffs: [15, 4], first: 'A' },
    { rollOffs: [4, 15], first: 'B' },
    { rollOffs: [9, 9, 10], first: 'B' },
  ])('a full tie with roll-offs $rollOffs goes to $first in every round', ({ rollOffs, first }) => {
    const game = new Game(rocksfall).add('A', { initiative: 1 }).add('B', { initiative: 1 })
    game.do({ type: 'start-fight', dice: [10, 10, ...rollOffs] })
    expect([turn(game), turn(next(next(game)))]).toEqual([`${first}1`, `${first}2`])
  })
})

describe('turns', () => {
  test('the clock moves six seconds at the top of each round', () => {
    const game = started()
    const start = game.world.clock
    expect([coming(game, 2), game.world.clock - start]).toEqual(['B1 C1', 0])
    expect([coming(game, 1), game.world.clock - start]).toEqual(['A2', 6])
  })

  test('ending a fight completes its round and can clear its quick NPCs away', () => {
    const game = started().do({ type: 'add-npcs', name: '2 × Bandit', initiative: 3 })
    const start = game.world.clock
    game.do({ type: 'end-fight', keepNpcs: false })
    expect(game.world.clock - start).toBe(6)
    expect(game.world.creatures.map(({ name }) => name)).toEqual(['A', 'B', 'C'])
  })

  test.each([
    { change: { type: 'move-combatant', who: 'C', before: 'A' }, then: 'C1 C2 A2 B2' },
    { change: { type: 'move-combatant', who: 'A', before: null }, then: 'C1 B2 C2 A2' },
    { change: { type: 'move-combatant', who: 'B', before: null }, then: 'C1 A2 C2 B2' },
    { change: { type: 'set-initiative', who: 'A', initiative: 1 }, then: 'C1 B2 C2 A2' },
    { change: { type: 'add-npcs', name: 'D', initiative: 10 }, then: 'D1 C1 A2 B2' },
    { change: { type: 'add-npcs', name: 'D', initiative: 19 }, then: 'C1 A2 D2 B2' },
    { change: { type: 'leave-fight', who: 'A' }, then: 'C1 B2 C2 B3' },
    { change: { type: 'leave-fight', who: 'C' }, then: 'A2 B2 A3 B3' },
  ])('on B’s turn, $change.type of $change.who$change.name is followed by $then', ({ change, then }) => {
    const game = next(started()).do(change)
    expect(turn(game)).toBe('B1')
    expect(coming(game, 4)).toBe(then)
  })

  test('leaving and coming back gives no second turn in the round', () => {
    const game = next(started()).do({ type: 'leave-fight', who: 'A' })
    expect(coming(game.do({ type: 'join-fight', targets: ['A'], initiative: 2 }), 4)).toBe('C1 B2 C2 A2')
  })

  test.each(['delay', 'ready'])('after %s, acting goes ahead of the present turn for good', (type) => {
    const game = next(started().do({ type }))
    expect(turn(game)).toBe('C1')
    expect(turn(game.do({ type: 'act-now', who: 'A' }))).toBe('A1')
    expect(coming(game, 4)).toBe('C1 B2 A2 C2')
  })

  test('a readied action lapses at its owner’s next turn', () => {
    const game = next(next(started().do({ type: 'ready', note: 'Trip' })))
    expect(game.told).toContain('the readied action lapses')
    expect(next(game).refusal({ type: 'act-now', who: 'A' }).code).toBe('not-waiting')
  })

  test('an NPC who has dropped is passed over', () => {
    const game = started().do({ type: 'add-npcs', name: 'D', initiative: 19, maxHp: 4 })
    expect(coming(game.do({ type: 'damage', targets: ['D'], amount: 4 }), 2)).toBe('B1 C1')
  })

  test('a fight can be prepared and run while another is paused, which resumes mid-turn', () => {
    const game = next(started()).do({ type: 'pause-fight' })
    game
      .do({ type: 'prepare-fight', name: 'Cellar', party: false })
      .do({ type: 'add-npcs', name: 'Rat', initiative: 5 })
    expect(turn(game.do({ type: 'start-fight', fight: 'Cellar' }))).toBe('Rat1')
    expect(turn(game.do({ type: 'end-fight' }).do({ type: 'start-fight' }))).toBe('B1')
  })
})

test.each([
  ['4 × Bandit', ['Bandit 1', 'Bandit 2', 'Bandit 3', 'Bandit 4']],
  ['2x Bandit', ['Bandit 1', 'Bandit 2']],
  ['2 x Xorn', ['Xorn 1', 'Xorn 2']],
  ['2 Xorn', ['Xorn 1', 'Xorn 2']],
  ['Bandit x2', ['Bandit 1', 'Bandit 2']],
  ['Fox 2', ['Fox 2']],
  ['A', ['A 2']],
])('"%s" adds %j', (name, names) => {
  expect(order(prepared().do({ type: 'add-npcs', name })).slice(3)).toEqual(names)
})

describe('durations', () => {
  const mark = { type: 'add-effect', label: 'Mark', targets: ['C'], lasts: '1 round' }
  const marked = (game) => game.effects('C').length === 1

  test('worked case 10: an effect begun on B’s turn ends between A and C once B has gone', () => {
    const game = next(started()).do(mark).do({ type: 'leave-fight', who: 'B' })
    expect([turn(game), marked(game)]).toEqual(['C1', true])
    expect([turn(next(game)), marked(game)]).toEqual(['A2', true])
    expect([turn(next(game)), marked(game)]).toEqual(['C2', false])
  })

  test('it still ends there when B has moved down the order', () => {
    const game = next(started()).do(mark).do({ type: 'move-combatant', who: 'B', before: null })
    expect([coming(game, 2), marked(game)]).toEqual(['C1 A2', true])
    expect([coming(game, 1), marked(game)]).toEqual(['C2', false])
  })

  test.each([
    { value: 'before-turn', onOwnTurn: 0 },
    { value: 'through-turn', onOwnTurn: 1 },
  ])(
    'under $value, a condition from one’s own turn counts $onOwnTurn on the next',
    ({ value, onOwnTurn }) => {
      const game = started().do({ type: 'set-ruling', id: 'durations', value })
      game.do({ type: 'add-effect', label: 'Nauseated', targets: ['A'], lasts: '1 round' })
      expect([coming(game, 3), game.effects('A').length]).toEqual(['B1 C1 A2', onOwnTurn])
      expect(next(game).effects('A')).toEqual([])
    },
  )

  test('a tick strikes once a round however the order is edited', () => {
    const game = started().do({ type: 'set-ruling', id: 'hit-points', value: 'no-check' })
    game.do({ type: 'damage', targets: ['B'], amount: 31 })
    expect(next(game).value('B', 'hp')).toBe(-2)
    game
      .do({ type: 'delay' })
      .do({ type: 'act-now', who: 'B' })
      .do({ type: 'move-combatant', who: 'B', before: null })
    expect(game.value('B', 'hp')).toBe(-2)
    expect([coming(game, 4), game.value('B', 'hp')]).toEqual(['C1 A2 C2 B2', -3])
  })
})

test('a zone of unluck reaches initiative', () => {
  const game = new Game(rocksfall).add('A', { level: 1, initiative: 0 })
  game.do({ type: 'roll-table', table: '3B', roll: 16, who: 'A', choices: [['A']] })
  expect(fightOf(game.do({ type: 'start-fight', dice: [18, 3] })).slots[0].initiative).toBe(3)
})
