import { expect, test } from 'vitest'
import { ruleSets } from '../../src-main/rules/rule-sets'
import { scratch } from '../support/scratch'
import { playEpisode } from './episode'

test.each(Object.values(ruleSets))('3,000 random $name commands break no promise', async (rules) => {
  const done = new Set()
  for (let seed = 0; seed < 10; seed++) {
    for (const type of await playEpisode(scratch('model.wildsurge'), rules.id, `${seed}`, 300)) done.add(type)
  }
  // A generator that only met refusals would prove nothing.
  expect(done.size).toBeGreaterThan(rules.commands.length * 0.8)
})
