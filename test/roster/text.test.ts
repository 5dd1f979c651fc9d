import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { toText } from '../../src-main/roster/decode'
import { STAT_BLOCK } from './samples'

const TEXTS = [
  '{"type": "note", "text": "Zoë went to the inn to meet the king and the queen"}\n',
  STAT_BLOCK,
  '{"a":"Ana"}',
  'Ana;4;5\n'.repeat(9),
  'Roll,Result\n1–50,The caster is thrown to the ground and the spell is lost\n',
  ...['Éowa', 'Ñuño', 'Þóra', 'Ångström', 'O’Dell'].map((name) => `Name,Level\n${name},4\n`),
]

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['utf16le', false],
  ['utf16be', false],
  ['win1252', false],
])('one accent among English words survives %s (byte-order mark: %s)', (encoding, addBOM) => {
  expect(TEXTS.map((text) => toText(iconv.encode(text, encoding, { addBOM })))).toEqual(TEXTS)
})
