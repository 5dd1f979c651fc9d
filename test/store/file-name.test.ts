import { expect, test } from 'vitest'
import { fileName } from '../../src-main/service/file-name'

test.each([
  ['Act 2: Who?', 'Act 2  Who.csv'],
  ['..', 'Campaign.csv'],
  ['Con', 'Con_.csv'],
  ['aux. troops', 'aux_. troops.csv'],
  ['Con game', 'Con game.csv'],
])('%j is saved as %j, which Windows accepts', (words, name) => {
  expect(fileName(words, 'csv')).toBe(name)
})
