import { expect, test } from 'vitest'
import { readCall, splitCall, tagsInCall } from '../../src-renderer/panels/save-call'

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

test.each([
  ['ref 15 6d6 fire', 'ref 15 ', '6d6 fire'],
  ['r15 spell d8+4 cold, half', 'r15 spell ', 'd8+4 cold'],
  ['DC 15 Reflex 2d6 fire + 1d6 acid', 'DC 15 Reflex ', '2d6 fire + 1d6 acid'],
  ['ref 15, 21 fire', 'ref 15, ', '21 fire'],
  ['dc15 will fear', 'dc15 will fear', ''],
])('“%s” is the save “%s” with the damage “%s”', (typed, call, damage) => {
  expect(splitCall(typed)).toEqual({ call, damage })
})
