import { expect, test } from 'vitest'
import { table } from '../rocksfall/table'

test.each([
  { given: { level: 1.5 }, says: 'level: must be a whole number' },
  { given: { level: 'three' }, says: 'level: must be a number' },
  { given: { level: 12 }, says: 'level: must be at most 9' },
  { given: { level: -1 }, says: 'level: must be at least 0' },
  { given: { spell: 'x'.repeat(500) }, says: 'spell: takes at most 120 letters' },
  { given: { spell: ' ' }, says: 'spell: cannot be blank' },
  { given: { who: undefined }, says: 'who: must be given' },
  { given: { spend: 'all' }, says: 'spend: must be one of oldest, newest' },
  { given: { targets: 'Ana' }, says: 'targets: must be a list' },
  { given: { lvl: 2 }, says: 'there is no such thing as "lvl" here' },
])('bad input is refused in plain words: $says', ({ given, says }) => {
  expect(table().refusal({ type: 'cast', who: 'Ana', level: 1, ...given }).message).toContain(says)
})
