import { expect, test } from 'vitest'
import { readCall, tagsInCall } from '../../src-renderer/panels/save-call'

const SAVES = ['Fortitude', 'Reflex', 'Will'].map((label) => ({ value: label.toLowerCase(), label }))

test.each([
  ['ref 18', 'reflex', 18],
  ['r18', 'reflex', 18],
  ['DC 14 Fortitude save', 'fortitude', 14],
  ['will', 'will', undefined],
  ['18', undefined, 18],
  ['luck 12', undefined, 12],
])('“%s” calls for %s at %s', (typed, stat, dc) => {
  const call = readCall(typed, SAVES)
  expect([call.save?.value, call.dc]).toEqual([stat, dc])
})

test.each([
  ['will 15', []],
  ['DC 14 Fortitude save vs. pois', ['poison']],
  ['w15 fear, spell', ['fear', 'spell']],
  ['fort 16 energy drain and curse', ['energy drain', 'curse']],
])('“%s” is against %o', (typed, tags) => {
  expect(tagsInCall(typed, ['spell-like', 'spell', 'fear', 'poison', 'energy drain'])).toEqual(tags)
})
