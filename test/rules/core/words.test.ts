import { expect, test } from 'vitest'
import { percent } from '../../../src-main/rules/core/basics/words'

test.each([
  [0, '0%'],
  [4e-9, 'under 0.001%'],
  [0.000653, '0.07%'],
  [0.202412, '20.2%'],
  [0.9999, 'over 99.9%'],
  [1, '100%'],
])('a chance of %d reads as %s', (chance, words) => {
  expect(percent(chance)).toBe(words)
})
