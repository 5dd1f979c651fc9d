import { describe, expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { clockText } from '../../../src-main/rules/time/dates'
import { durationText } from '../../../src-main/rules/time/duration'
import { Game } from '../../support/game'

function passed(game, line) {
  const start = game.world.clock
  return game.do({ type: 'pass-time', ...line }).world.clock - start
}

const alone = () => new Game(rocksfall).add('A', { level: 3, maxHp: 10, con: 14 })

test.each([
  [{ duration: 90 }, 90],
  [{ duration: '3 rounds' }, 18],
  [{ duration: '1 h 30 min' }, 5400],
  [{ duration: '2h30m' }, 9000],
  [{ duration: '1.5 Hours' }, 5400],
  [{ duration: '1 day, 2 hours and 6 s' }, 93_606],
  [{ duration: '1d' }, 86_400],
  [{ duration: '1d12h' }, 129_600],
  [{ duration: '2d4 hours', dice: [1, 4] }, 18_000],
  [{ duration: '1d6+1 rounds', dice: [2] }, 18],
  [{ until: '09:30' }, 5400],
  [{ until: '6:00' }, 79_200],
])('passing %j takes %i seconds', (line, seconds) => {
  expect(passed(alone(), line)).toBe(seconds)
})

test.each(['soon', '5', '3 parsecs', '-1 hour', '101 years', '1 hour or so'])(
  '"%s" is refused as a time',
  (duration) => {
    expect(alone().refusal({ type: 'pass-time', duration }).message).toContain('needs a time such as')
  },
)

test.each([
  [6, '1 round'],
  [60, '1 min'],
  [66, '11 rounds'],
  [540, '9 min'],
  [11_400, '3 h 10 min'],
  [187_200, '2 days 4 h'],
])('%i seconds read as %s', (seconds, words) => {
  expect(durationText(seconds)).toBe(words)
})

test('the clock reads as a day and a time', () => {
  expect(clockText({}, 11 * 86_400 + 52_338)).toBe('Day 12 · 14:32:18')
})

describe('passing time', () => {
  const timed = () =>
    alone()
      .do({ type: 'add-effect', label: 'Long', targets: ['A'], lasts: '2 hours' })
      .do({ type: 'add-effect', label: 'Short', targets: ['A'], lasts: '1 hour' })

  test('ends effects on the second, in order', () => {
    const game = timed().do({ type: 'pass-time', duration: 3599 })
    expect(game.effects('A')).toHaveLength(2)
    expect(game.do({ type: 'pass-time', duration: '1 year' }).told).toMatch(
      /09:00:00\nA: Short ends.*10:00:00\nA: Long ends/s,
    )
  })

  test('is previewed without happening', () => {
    const game = timed()
    const preview = game.forecast({ type: 'pass-time', duration: '90 min' }).certain.map(({ text }) => text)
    expect(preview).toContain('A: Short ends')
    expect(preview).not.toContain('A: Long ends')
    expect(game.effects('A')).toHaveLength(2)
  })

  test('an effect does nothing before its onset', () => {
    const game = alone().do({
      type: 'add-effect',
      label: 'Blinded',
      targets: ['A'],
      onset: '1 min',
      lasts: '1 min',
    })
    expect(
      [0, 59, 1, 59, 1].map((duration) => game.do({ type: 'pass-time', duration }).effects('A').length),
    ).toEqual([0, 0, 1, 1, 0])
  })

  test('halts for each tick that can kill, override or not, and for the death to be confirmed', () => {
    const game = alone().do({ type: 'damage', targets: ['A'], amount: 11 })
    expect(passed(game, { duration: '1 hour', dice: [1] })).toBe(6)
    expect(game.told).toContain('could kill')
    for (let round = 0; round < 12; round++)
      expect(passed(game, { duration: '1 hour', override: true, dice: [1] })).toBe(6)
    expect([game.value('A', 'hp'), game.creature('A').status]).toEqual([-14, 'active'])
    expect(game.refusal({ type: 'pass-time', duration: 6 }).code).toBe('follow-up-waiting')
    expect(game.do({ type: 'resolve-follow-up' }).creature('A').status).toBe('dead')
  })

  test('in a fight it asks first, then pauses the fight', () => {
    const game = alone().do({ type: 'start-fight', dice: [10] })
    expect(game.refusal({ type: 'pass-time', duration: 60 })).toMatchObject({
      code: 'fight-running',
      overridable: true,
    })
    expect(passed(game, { duration: 60, override: true })).toBe(60)
    expect(game.world.fights[0].status).toBe('paused')
  })
})

test('a duration by level asks for a level that is not known', () => {
  const game = new Game(rocksfall).add('A')
  game.do({ type: 'add-effect', label: 'Ward', targets: ['A'], lasts: '1 round/level', choices: [7] })
  expect(game.effects('A')[0].ends.seconds - game.world.clock).toBe(42)
})
