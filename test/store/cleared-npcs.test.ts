import { expect, test } from 'vitest'
import { FORMAT_3 } from '../../src-main/store/format-3'

test.each([
  [{}, false],
  [{ keepNpcs: true }, true],
])('an end-fight of format 2 with %j runs again with keepNpcs %s', (given, keepNpcs) => {
  const old = { action: { command: { type: 'end-fight', ...given } }, answers: [] }
  expect(FORMAT_3.action(old, 'rocksfall').action.command).toEqual({ type: 'end-fight', keepNpcs })
})
