import { expect, test } from 'vitest'
import { readSaveLine } from '../../src-renderer/panels/save-call'

const SAVES = ['Fortitude', 'Reflex', 'Will'].map((label) => ({ value: label.toLowerCase(), label }))
const TAGS = [
  'spell-like',
  'spell',
  'fear',
  'force',
  'poison',
  'paralysis',
  'energy drain',
  'death',
  'deafness',
]
const read = (typed) => readSaveLine(typed, { saves: SAVES, tags: TAGS })

test.each([
  ['ref 18', 'reflex', 18],
  ['r18', 'reflex', 18],
  ['DC 14 Fortitude save', 'fortitude', 14],
  ['will', 'will', undefined],
  ['18', undefined, 18],
  ['luck 12', undefined, 12],
])('“%s” calls for %s at %s', (typed, stat, dc) => {
  const call = read(typed)
  expect([call.save?.value, call.dc]).toEqual([stat, dc])
})

test.each([
  ['will 15', []],
  ['DC 14 Fortitude save vs. pois', ['poison']],
  ['w15 fear, spell', ['fear', 'spell']],
  ['fort 16 energy drain and curse', ['energy drain', 'curse']],
  ['ref 15 for half', []],
  ['fort 15 or par', ['paralysis']],
  ['fort 15 dea', ['dea']],
  ['fort 15 po', ['po']],
])('“%s” is against %o', (typed, tags) => {
  expect(read(typed).tags).toEqual(tags)
})

test.each([
  ['ref 15 6d6 fire', 'reflex', [], '6d6 fire'],
  ['r15 spell d8+4 cold, half', 'reflex', ['spell'], 'd8+4 cold'],
  ['DC 15 Reflex 2d6 fire + 1d6 acid', 'reflex', [], '2d6 fire + 1d6 acid'],
  ['ref 15, 21 fire', 'reflex', [], '21 fire'],
  ['dc15 will fear', 'will', ['fear'], ''],
])('“%s” is %s against %o with the damage “%s”', (typed, value, tags, damage) => {
  expect(read(typed)).toMatchObject({ save: { value }, dc: 15, tags, damage })
})
