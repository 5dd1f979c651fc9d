import { expect, test } from 'vitest'
import { readCheck } from '../../src-renderer/panels/check-call'

test.each([
  ['perc 18', { skill: 'perc', dc: 18 }],
  ['perc18', { skill: 'perc', dc: 18 }],
  ['DC 20 Knowledge (arcana)', { skill: 'Knowledge (arcana)', dc: 20 }],
  ['climb vs. DC 15 take 10', { skill: 'climb', dc: 15, take: 10 }],
  ['perc vs 18', { skill: 'perc', dc: 18 }],
  ['perc vs Goblin 2', { skill: 'perc', opponent: 'Goblin 2' }],
  ['perc vs', { skill: 'perc' }],
])('“%s” is read', (typed, call) => {
  expect(readCheck(typed)).toEqual(call)
})
