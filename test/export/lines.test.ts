import { expect, test } from 'vitest'
import { lineText, entryText } from '../../src-main/rules/core/journal/lines'

const oren = { who: 'c1', name: 'Oren', audience: 'all' }
const counted = (label, from, to, more = {}) => ({ type: 'counted', ...oren, label, from, to, ...more })
const rolled = { type: 'rolled', ...oren, dice: 'd20', faces: [6], natural: 6, parts: [], total: 6 }
const parts = (amounts) => Object.entries(amounts).map(([label, amount]) => ({ label, amount }))

test.each([
  [
    'one creature’s numbers share a line',
    [counted('Source', 4, 2), counted('Strain', 0, 1)],
    ['Source 4 → 2 · Strain 0 → 1'],
  ],
  [
    'another’s do not',
    [counted('Source', 4, 2), counted('Source', 1, 0, { who: 'c2', name: 'Ilse' })],
    ['Source 4 → 2', 'Ilse: Source 1 → 0'],
  ],
  [
    'nor does a secret one',
    [counted('Source', 4, 2), counted('Strain', 0, 1, { audience: 'gm' })],
    ['Source 4 → 2', 'Strain 0 → 1'],
  ],
  [
    'a table’s row follows its die',
    [
      { ...rolled, label: 'Table 2A' },
      { type: 'row-hit', ...oren, tableName: 'Table 2A', total: 6, text: 'Dazed' },
    ],
    ['Table 2A [6] Dazed'],
  ],
  [
    'a check explains its total and its DC',
    [
      {
        ...rolled,
        label: 'Check',
        parts: parts({ BMB: 4, armour: -1 }),
        total: 9,
        dc: parts({ base: 12, Source: 2 }),
      },
    ],
    ['Check [6] + 3 = 9 against DC 14 (d20 + BMB 4 − armour 1 · DC: base 12 + Source 2)'],
  ],
])('%s', (_name, events, lines) => {
  expect(entryText([{ type: 'titled', ...oren, text: 'Oren casts' }, ...events]).lines.map(lineText)).toEqual(
    lines,
  )
})
