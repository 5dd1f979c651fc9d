import { expect, test } from 'vitest'
import { amountText, damageTerms, isFormula, termsText } from '../../../src-main/rules/core/basics/amount'

test.each([
  ['(level up to 10)d6', 7, '7d6'],
  ['(level up to 10)d6', 11, '10d6'],
  ['1d8 + (level up to 5)', 9, '1d8+5'],
  ['(level + 1) / 2 up to 5', 4, '2'],
  ['(level + 1) / 2 up to 5', 5, '3'],
  ['level / 3 at least 1 up to 3', 2, '1'],
  ['10 * ((level + 1) / 4 at least 1 up to 3)', 7, '20'],
  ['(Power)d6 + Power', 1, '3d6+3'],
  ['d4 - 1', 1, '1d4−1'],
  ['(level / 2)d8', 1, '0'],
  ['-2', 1, '-2'],
])('%s at level %i and Power 3 is %s', (formula, level, text) => {
  expect(amountText(formula, { level, power: 3 })).toBe(text)
})

test.each(['', 'lots', '2 * 1d6', '(level', '1 / 0', '(level * 99)d6', '3 4'])(
  '"%s" is no formula',
  (words) => expect(isFormula(words)).toBe(false),
)

test.each([
  ['12+9', '21'],
  ['1d8+4 slashing + 2d6 fire', '1d8+4 slashing + 2d6 fire'],
  ['12 plus 9 sla, 1D6 points of fire damage', '21 slashing + 1d6 fire'],
  ['1d6 + 1d8', '1d6 + 1d8'],
  ['1d1+1', '2'],
  ['2d6+1/2', '(2d6+1)/2'],
  ['1d4 × 10', '1d4 × 10'],
])('%s is read as %s', (typed, text) => {
  expect(amountText(typed)).toBe(text)
  expect(amountText(text)).toBe(text)
})

test.each([
  ['12+9', '21 weapon'],
  ['12 plus 9 sneak', '21 weapon'],
  ['12+9 plus 4 fire', '21 weapon + 4 fire'],
  ['1d8+4+1d6 fire', '1d8+4 weapon + 1d6 fire'],
  ['2d6+3 fire', '2d6+3 fire'],
  ['8 cold + 3', '8 cold + 3 weapon'],
])('%s from a weapon is %s', (typed, text) => expect(termsText(damageTerms(typed, 'weapon'))).toBe(text))
