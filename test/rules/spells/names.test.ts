import { expect, test } from 'vitest'
import { spellNamed, spellsMatching } from '../../../src-main/rules/spells/names'

const SPELLS = [
  'Acid Arrow',
  'Blindness/Deafness',
  "Bull's Strength",
  'Color Spray',
  'Curse, Major',
  'Flesh to Stone',
  'Haste',
  'Hold Person',
  'Hold Person, Mass',
  "Mage's Sword",
  'Phase Door',
  'Stone to Flesh',
  'Summon Monster III',
].map((name) => ({ name }))

test.each([
  ['mass hold person', 'Hold Person, Mass'],
  ['hold person (mass)', 'Hold Person, Mass'],
  [' HOLD  PERSON ', 'Hold Person'],
  ['bulls strength', "Bull's Strength"],
  ['Bull’s strength', "Bull's Strength"],
  ['colour spray', 'Color Spray'],
  ['blindness deafness', 'Blindness/Deafness'],
  ['summon monster 3', 'Summon Monster III'],
  ['stone to flesh', 'Stone to Flesh'],
  ["Melf's acid arrow", 'Acid Arrow'],
  ["Mordenkainen's sword", "Mage's Sword"],
  ['major curse', 'Curse, Major'],
  ["Courier's Haste", undefined],
  ['hold', undefined],
])('"%s" names %s', (typed, name) => expect(spellNamed(SPELLS, typed)?.name).toBe(name))

test.each([
  ['has', ['Haste', 'Phase Door']],
  ['mass ho', ['Hold Person, Mass']],
  ['stone', ['Stone to Flesh', 'Flesh to Stone']],
  ['%', []],
])('"%s" finds %j', (typed, names) =>
  expect(spellsMatching(SPELLS, typed).map(({ name }) => name)).toEqual(names),
)
