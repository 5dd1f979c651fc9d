import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changedSince } from '../../../src-main/rules/party/changes'

const creatures = ['a', 'b', 'c', 'd'].map((id) => ({ id }))
const pool = [['a'], ['a'], ['b'], ['b', 'c'], ['d'], []].map((targets, id) => ({ id, targets }))

test('whoever gains, loses or reorders an effect has changed, and nobody else', () => {
  const on = (effects, who) => effects.filter(({ targets }) => targets.includes(who)).map(({ id }) => id)
  fc.assert(
    fc.property(fc.shuffledSubarray(pool), fc.shuffledSubarray(pool), (before, after) => {
      const changed = creatures.filter(({ id }) => on(before, id).join() !== on(after, id).join())
      expect(changedSince({ creatures, effects: before }, { creatures, effects: after })).toEqual(changed)
    }),
    { seed: 1, numRuns: 500 },
  )
})
